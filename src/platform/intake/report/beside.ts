import { basename, dirname, extname } from "node:path";
import { groupedBy } from "../../../core/lists.ts";
import { languageNamed } from "../../../syntax/identify.ts";
import { isNamedAsCode } from "../code.ts";
import { type FoundSource, isExtracted, type Skipped, skip } from "../finding.ts";
import { isPdfOrWord } from "../tree/format.ts";
import { isProjectPaper, reportLanguage } from "./recognition.ts";
import { HANDOUT, ownTexts, sharedTexts } from "./repeats.ts";

/** A report whose text has become the `prose` of a file of code. */
export interface Joined extends Omit<FoundSource, "kind"> {
  readonly kind: "joined";
  readonly code: FoundSource;
}

export type Settled = FoundSource | Skipped | Joined;

const MAY_BE_REPORT: RegExp = /\.(md|markdown|txt|pdf|docx)$/i;
const REPORT_NAME: RegExp = /report|write[-_ ]?up|essay|answers|reflection|analysis|discussion/i;

function groupsOf(files: readonly FoundSource[], keyOf: (found: FoundSource) => unknown): FoundSource[][] {
  return [...groupedBy(files, keyOf).values()];
}

function stemOf({ path }: FoundSource): string {
  return path
    .slice(0, path.length - extname(path).length)
    .normalize()
    .toLowerCase();
}

/**
 * The key of a submission: one author's task, or else one folder. Paths given one by one may be anyone's, so those
 * belong together only if they have the same stem.
 */
function submissionOf(found: FoundSource): string {
  const { author, task } = found.labels;
  if (author !== undefined && task !== undefined) return JSON.stringify([author, task]);
  return JSON.stringify([author, task, found.segments.length > 0 ? dirname(found.path) : stemOf(found)]);
}

function isCode({ path, labels }: FoundSource): boolean {
  return isNamedAsCode(basename(path)) || (labels.language !== undefined && !MAY_BE_REPORT.test(path));
}

/** Returns the file as a report, if it is one. A text file that a table calls code is not. */
function asReport(found: FoundSource, code: readonly FoundSource[]): FoundSource | undefined {
  const stated = languageNamed(found.labels.language ?? "text") ?? "";
  if (!isExtracted(found) && !["text", "prose", "markdown"].includes(stated)) return undefined;
  const segments = found.segments.length > 0 ? found.segments : [basename(found.path)];
  // The first folder is the author's, whatever it is called.
  const language = reportLanguage(found, segments.length > 2 ? segments : segments.slice(-1), code);
  return language && { ...found, language, labels: { ...found.labels, language } };
}

/** The one file of code that each report belongs to, where there is no doubt. */
function partners(
  reports: readonly FoundSource[],
  code: readonly FoundSource[],
): Map<FoundSource, FoundSource> {
  const [report] = reports;
  if (report && reports.length === 1 && code.length === 1) {
    const { author, task } = report.labels;
    const isMeant = author !== undefined && (task !== undefined || isPdfOrWord(report.path));
    if (isMeant || REPORT_NAME.test(basename(report.path))) return new Map([[report, code[0]!]]);
  }
  const isReport = new Set(reports);
  return new Map(
    groupsOf([...reports, ...code], stemOf).flatMap(([first, second, rival]) =>
      second && !rival && isReport.has(first!) && !isReport.has(second) ? [[first!, second] as const] : [],
    ),
  );
}

/** Joins each report to its code, leaves it as a document of its own, or skips it. The order is kept. */
export function withReports(findings: readonly (FoundSource | Skipped)[]): readonly Settled[] {
  const files = findings.filter((found): found is FoundSource => found.kind === "file");
  if (!files.some(({ path }) => MAY_BE_REPORT.test(path))) return findings;
  const authored = files.filter(
    ({ path, labels }) => labels.author !== undefined && MAY_BE_REPORT.test(path),
  );
  const handouts = sharedTexts(
    groupsOf(authored, ({ labels }) => labels.author),
    2,
  );
  const outcomes = new Map<Settled, Settled>();
  for (const submission of groupsOf(files, submissionOf)) {
    const code = submission.filter(isCode);
    const originals = new Map<FoundSource, FoundSource>();
    for (const found of submission) {
      const report = isCode(found) ? undefined : asReport(found, code);
      if (!report) continue;
      if (isExtracted(found) && isProjectPaper(basename(found.path)))
        outcomes.set(found, skip(found, "a project's paperwork, not a report"));
      else if (!handouts.has(found.source)) originals.set(report, found);
      else if (isExtracted(found)) outcomes.set(found, skip(found, HANDOUT));
    }
    for (const [found, outcome] of settleSubmission([...originals.keys()], code)) {
      outcomes.set(originals.get(found) ?? found, outcome);
    }
  }
  return findings.map((found) => outcomes.get(found) ?? found);
}

function settleSubmission(
  reports: readonly FoundSource[],
  code: readonly FoundSource[],
): Map<FoundSource, Settled> {
  // Two inputs that share a folder may be two people's, and both are to be examined however alike.
  const own = new Map(
    groupsOf(reports, (found) => found.labels.author ?? stemOf(found)).flatMap((same, _, all) => [
      ...ownTexts(same, all.length === 1 ? code : []),
    ]),
  );
  const paired = partners(
    reports.filter((report) => "text" in own.get(report)!),
    code,
  );
  const outcomes = new Map<FoundSource, Settled>();
  for (const report of reports) {
    const partner = paired.get(report);
    const outcome = partner ? ownTexts([report], [partner]).get(report)! : own.get(report)!;
    if (partner && "text" in outcome) {
      outcomes.set(partner, {
        ...partner,
        prose: partner.prose ? `${partner.prose}\n${outcome.text}` : outcome.text,
      });
      outcomes.set(report, { ...report, kind: "joined", code: partner });
    } else if (report.language !== "markdown" || code.length > 0) {
      outcomes.set(
        report,
        "text" in outcome ? { ...report, source: outcome.text } : skip(report, outcome.reason),
      );
    }
  }
  return outcomes;
}
