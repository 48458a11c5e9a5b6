import type { FoundSource } from "../../platform/intake/finding.ts";
import { isProjectPaper, reportLanguage } from "../../platform/intake/report/recognition.ts";
import { HANDOUT, ownTexts, sharedTexts } from "../../platform/intake/report/repeats.ts";
import type { SubmittedFile } from "../course.ts";
import type { ClassifiedPart } from "./classify.ts";
import { fileNames } from "./file-names.ts";
import type { Ledger } from "./ledger.ts";
import { byName } from "./submission.ts";
import { NOT_CODE } from "./walk-export.ts";

type Report = Pick<ClassifiedPart, "segments"> & { readonly found: FoundSource; readonly language: string };

/** Two people with one report may have copied it, and that is for the screening to find. */
const FEWEST_WITH_A_HANDOUT: number = 3;

function codeIn(parts: readonly ClassifiedPart[]): FoundSource[] {
  return parts.flatMap((part) => (part.language === undefined ? [] : [part.found]));
}

function reportsIn(parts: readonly ClassifiedPart[]): Report[] {
  const code = codeIn(parts);
  return parts.flatMap(({ found, segments, reason }) => {
    if (reason !== NOT_CODE || found.kind !== "file" || isProjectPaper(segments.at(-1) ?? "")) return [];
    const language = reportLanguage(found, segments, code);
    return language ? [{ found, segments, language }] : [];
  });
}

/** The texts that so many students handed in that they must be handouts. */
export function handoutsIn(submissions: readonly (readonly ClassifiedPart[])[]): ReadonlySet<string> {
  const reports = submissions.map((parts) => reportsIn(parts).map(({ found }) => found));
  return sharedTexts(reports, FEWEST_WITH_A_HANDOUT);
}

/** The reports among the parts, in the order of their names. Each is entered in the ledger. */
export function toReports(
  parts: readonly ClassifiedPart[],
  handouts: ReadonlySet<string>,
  ledger: Ledger,
): SubmittedFile[] {
  const reports = reportsIn(parts);
  const candidates = reports.map(({ found }) => found).filter(({ source }) => !handouts.has(source));
  const own = ownTexts(candidates, codeIn(parts));
  const names = fileNames(reports);
  return reports
    .flatMap(({ found, language }, index): SubmittedFile[] => {
      const outcome = own.get(found) ?? { reason: HANDOUT };
      if ("text" in outcome)
        return [{ id: ledger.use(found), name: names[index]!, source: outcome.text, language }];
      ledger.skip(found, outcome.reason);
      return [];
    })
    .sort(byName);
}
