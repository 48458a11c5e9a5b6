// What may be said of a student's style beside their verdict. Every output asks here, so none contradicts another.

import type { ScreenedPart, ScreenedStudent, ScreeningFinding } from "./schema.ts";

/** A part's style, once the findings are taken into account. */
export type Standing = ScreenedPart["style"] | "marked-with-rest" | "not-told-apart" | "short-of-finding";

export function isAboutCodeStyle({ kind, scope }: ScreeningFinding): boolean {
  return kind === "style" && scope !== "writing";
}

/** Every finding puts the authorship of its files in doubt, except one that names the student as the writer. */
export function isDoubt({ role }: ScreeningFinding): boolean {
  return role !== "writer";
}

export function findingsOn(part: ScreenedPart, { findings }: ScreenedStudent): ScreeningFinding[] {
  return findings.filter(({ assignment, scope, files, lines }) => {
    if (assignment !== part.assignment || scope === "writing") return false;
    const overlaps = !lines || !part.lines || (lines[0] <= part.lines[1] && part.lines[0] <= lines[1]);
    return scope === "submission" || (files.includes(part.file) && overlaps);
  });
}

export function standingOf(part: ScreenedPart, student: ScreenedStudent): Standing {
  const findings = findingsOn(part, student);
  if (findings.some(isAboutCodeStyle)) return part.style === "unlike" ? "unlike" : "marked-with-rest";
  if (part.style === "unlike") return findings.some(isDoubt) ? "unlike" : "short-of-finding";
  return part.style === "own" && findings.some(isDoubt) ? "not-told-apart" : part.style;
}

/** How many parts may be said to be in the student's own style. */
export function ownParts(student: ScreenedStudent): number {
  return student.parts.filter((part) => standingOf(part, student) === "own").length;
}

/**
 * The whole submission's score minus its threshold, which alone compares across students. It is missing where the
 * verdict rests on something else, such as one file or a copy.
 */
export function marginOf({ verdict, findings, score, threshold }: ScreenedStudent): number | undefined {
  if (score === undefined || threshold === undefined) return undefined;
  const explainsVerdict =
    score < threshold
      ? findings.some((finding) => isAboutCodeStyle(finding) && !finding.withoutLayout)
      : verdict === "consistent";
  return explainsVerdict ? score - threshold : undefined;
}

/** The whole submission's ratio, unless it leans against the verdict, or would vouch for a part that is not `own`. */
export function ratioOf(student: ScreenedStudent): number | undefined {
  const { log10Lr, parts } = student;
  const margin = marginOf(student);
  if (margin === undefined) return undefined;
  return (margin < 0 ? log10Lr < 0 : log10Lr > 0 && ownParts(student) === parts.length) ? log10Lr : undefined;
}

/** The classmate whose style the work is in, unless a copy already names them, with a role. */
export function matchOf({ match, findings }: ScreenedStudent): ScreenedStudent["match"] {
  return match && !findings.some((finding) => finding.with?.includes(match.student)) ? match : undefined;
}
