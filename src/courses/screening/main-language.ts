import { groupedBy, indicesByValue, pick } from "../../core/lists.ts";
import { quantile } from "../../core/statistics.ts";

/** How many tokens of their own one student handed in for one assignment, in each language. */
export interface LanguageSizes {
  readonly student: string;
  readonly assignment: number;
  readonly tokens: ReadonlyMap<string, number>;
}

/** For each language, its size in each submission that has any. */
function sizesByLanguage(submissions: readonly LanguageSizes[]): Map<string, number[]> {
  const entries = submissions.flatMap(({ tokens }) => [...tokens]);
  const sizes = entries.map(([, size]) => size);
  const groups = indicesByValue(entries.map(([language]) => language));
  return new Map([...groups].map(([language, members]) => [language, pick(sizes, members)]));
}

function sizesBy<Key>(
  submissions: readonly LanguageSizes[],
  keyOf: (submission: LanguageSizes) => Key,
): Map<Key, Map<string, number[]>> {
  return new Map([...groupedBy(submissions, keyOf)].map(([key, members]) => [key, sizesByLanguage(members)]));
}

/**
 * The language in which each submission is compared. Size alone would choose a library or a tool's output over the
 * student's own code, so it comes last: after the student's other work, and after what the class handed in.
 */
export function mainLanguages(submissions: readonly LanguageSizes[]): (string | undefined)[] {
  const byStudent = sizesBy(submissions, ({ student }) => student);
  const byAssignment = sizesBy(submissions, ({ assignment }) => assignment);
  return submissions.map(({ student, assignment, tokens }) => {
    const inClass = byAssignment.get(assignment)!;
    const mostUsers = Math.max(...[...inClass.values()].map((sizes) => sizes.length));
    const ranked = [...tokens].map(([language, size]) => ({
      language,
      isInOtherWork: Number(byStudent.get(student)!.get(language)!.length > 1),
      isUsual: Number(2 * inClass.get(language)!.length >= mostUsers),
      // What goes beyond the class's usual amount is the part most likely to be borrowed.
      size: Math.min(size, quantile(inClass.get(language)!, 0.5)),
    }));
    return ranked.sort(
      (a, b) =>
        b.isInOtherWork - a.isInOtherWork ||
        b.isUsual - a.isUsual ||
        b.size - a.size ||
        (a.language < b.language ? -1 : 1),
    )[0]?.language;
  });
}
