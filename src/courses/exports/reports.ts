import type { FoundSource } from "../../platform/intake/finding.ts";
import { isProjectPaper, reportLanguage } from "../../platform/intake/report/recognition.ts";
import { HANDOUT, ownTexts, sharedTexts } from "../../platform/intake/report/repeats.ts";
import type { SubmittedFile } from "../course.ts";
import { fileNames } from "./file-names.ts";
import type { Ledger } from "./ledger.ts";
import type { Sifted } from "./sift.ts";
import { byName } from "./submission.ts";
import { NOT_CODE } from "./walk-export.ts";

type Report = Pick<Sifted, "segments"> & { readonly found: FoundSource; readonly language: string };

/** Two people with one report may have copied it, and that is for the screening to find. */
const FEWEST_WITH_A_HANDOUT: number = 3;

function codeIn(parts: readonly Sifted[]): FoundSource[] {
  return parts.flatMap((part) => (part.language === undefined ? [] : [part.found]));
}

function reportsIn(parts: readonly Sifted[]): Report[] {
  const code = codeIn(parts);
  return parts.flatMap(({ found, segments, reason }) => {
    if (reason !== NOT_CODE || found.kind !== "file" || isProjectPaper(segments.at(-1) ?? "")) return [];
    const language = reportLanguage(found, segments, code);
    return language ? [{ found, segments, language }] : [];
  });
}

/** The texts that are nobody's own, among a class's submissions. */
export function handoutsIn(submissions: readonly (readonly Sifted[])[]): ReadonlySet<string> {
  const reports = submissions.map((parts) => reportsIn(parts).map(({ found }) => found));
  return sharedTexts(reports, FEWEST_WITH_A_HANDOUT);
}

/** The reports among the parts, in the order of their names. Each is entered in the ledger. */
export function toReports(
  parts: readonly Sifted[],
  handouts: ReadonlySet<string>,
  ledger: Ledger,
): SubmittedFile[] {
  const reports = reportsIn(parts);
  const candidates = reports.map(({ found }) => found).filter(({ source }) => !handouts.has(source));
  const own = ownTexts(candidates, codeIn(parts));
  const names = fileNames(reports);
  return reports
    .flatMap(({ found, language }, index): SubmittedFile[] => {
      const fate = own.get(found) ?? { reason: HANDOUT };
      if ("text" in fate)
        return [{ id: ledger.use(found), name: names[index]!, source: fate.text, language }];
      ledger.skip(found, fate.reason);
      return [];
    })
    .sort(byName);
}
