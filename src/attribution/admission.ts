import type { Document } from "../core/document.ts";
import type { Fusion } from "../style/embedding/projection.ts";
import { groundsOf, whyUnjudgeable } from "../style/models/sufficiency.ts";
import type { Sample } from "../style/views/extraction.ts";

export type Exhibit = Pick<Document, "id" | "language" | "task"> & Sample;

export interface Exhibits {
  readonly known: readonly Exhibit[];
  readonly questioned: readonly Exhibit[];
  /** The digests of files that the background model was trained on. */
  readonly learned: ReadonlySet<string>;
}

/** An exhibit, and why it plays no part if it does not. */
export interface Sifted {
  readonly exhibit: Exhibit;
  readonly leftOut?: string;
}

function sift(files: readonly Sifted[], objection: (exhibit: Exhibit) => string | undefined): Sifted[] {
  return files.map(({ exhibit, leftOut }) => ({ exhibit, leftOut: leftOut ?? objection(exhibit) }));
}

/** In order of content, so that names and order cannot change a ratio. */
export function remaining(files: readonly Sifted[]): Exhibit[] {
  return files
    .flatMap(({ exhibit, leftOut }) => (leftOut ? [] : [exhibit]))
    .sort((a, b) => (a.digest < b.digest ? -1 : 1));
}

function judgeable(exhibits: readonly Exhibit[], languages: ReadonlySet<string>, fusion?: Fusion): Sifted[] {
  const seen = new Set<string>();
  return exhibits.map((exhibit) => {
    const repeat = seen.has(exhibit.digest) ? "a copy of another file on its side" : undefined;
    seen.add(exhibit.digest);
    return { exhibit, leftOut: whyUnjudgeable(exhibit, exhibit.language, languages, fusion) ?? repeat };
  });
}

/** Why a file can be compared with none of the `others`, who are called `none`. */
function mismatchWith(
  others: readonly Exhibit[],
  none: string,
  fusion?: Fusion,
): (exhibit: Exhibit) => string | undefined {
  const grounds = new Set(others.flatMap((other) => groundsOf(other, other.language, fusion)));
  const languages = new Set(others.map((other) => other.language));
  return (exhibit) => {
    const { language } = exhibit;
    if (others.length === 0 || groundsOf(exhibit, language, fusion).some((own) => grounds.has(own)))
      return undefined;
    return languages.has(language)
      ? `${none} has the same parts, prose or code, to compare it with`
      : `${none} is in its language, ${language}`;
  };
}

/** Leaves only what the calibration speaks for: distinct files in one language, with no task on both sides. */
export function admit(
  { known, questioned, learned }: Exhibits,
  languages: ReadonlySet<string>,
  fusion?: Fusion,
): [Sifted[], Sifted[]] {
  const usable = judgeable(known, languages, fusion);
  const digests = new Set(known.map((each) => each.digest));
  const whyUnlikeKnown = mismatchWith(remaining(usable), "none of the known work", fusion);
  const asked = sift(judgeable(questioned, languages, fusion), (exhibit) => {
    const { digest } = exhibit;
    if (digests.has(digest))
      return "identical to a known file, and a copy says nothing about who handed it in";
    if (learned.has(digest))
      return "the background model was trained on it, and would only repeat what it was told; give a corpus as --background";
    return whyUnlikeKnown(exhibit);
  });
  const tasks = new Set(remaining(asked).map((each) => each.task));
  const whyUnlikeAsked = mismatchWith(remaining(asked), "no questioned file", fusion);
  const against = sift(usable, (exhibit) => {
    const { task } = exhibit;
    if (task !== undefined && tasks.has(task))
      return "written for the same task as a questioned file, which makes any two files alike";
    return whyUnlikeAsked(exhibit);
  });
  return [against, asked];
}
