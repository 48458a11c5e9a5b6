import type { Document } from "../../core/document.ts";
import type { SubmissionDetection } from "../../style/detection/submissions.ts";
import type { SourceText } from "../../syntax/source.ts";
import type { Student } from "../course.ts";
import { withoutLines } from "../starter/lines.ts";
import { findStarterLines } from "../starter/starter.ts";
import type { HandInResult } from "./hand-ins.ts";

/** Judges each list of texts as one student's. */
export type Detect = (submissions: readonly (readonly SourceText[])[]) => Promise<SubmissionDetection[]>;

/** Known-human work must lose its starter code as the class's does, or it would not score alike. */
export function withoutStarter(documents: readonly Document[], given: readonly Document[]): string[] {
  const found = findStarterLines(
    documents.map(({ source }) => [source]),
    given.map(({ source }) => source),
  );
  return documents.map(({ source }, index) => withoutLines(source, found[index]![0]!));
}

/** Gives a result for each student's name. It needs no history, and plays no part in the verdict on style. */
export async function detectInClass(
  handIns: ReadonlyMap<Student, readonly HandInResult[]>,
  screened: ReadonlySet<number>,
  detect: Detect,
): Promise<Map<string, SubmissionDetection>> {
  const texts = [...handIns.values()].map((own) =>
    own
      .flatMap(({ work }, assignment) => (screened.has(assignment) ? (work?.files ?? []) : []))
      .map(({ source, starterLines, language, prose }) => ({
        source: withoutLines(source, starterLines),
        language,
        prose,
      })),
  );
  const found = await detect(texts);
  return new Map([...handIns.keys()].map(({ name }, index) => [name, found[index]!]));
}
