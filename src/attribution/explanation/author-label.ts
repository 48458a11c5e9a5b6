import { editDistance } from "../../core/edit-distance.ts";
import { InputError } from "../../core/errors.ts";
import { someOf } from "../../core/wording.ts";

const MOST_EDITS = 2;
const MOST_LISTED = 20;

/** The author's position in the model. */
export function findAuthor(authors: readonly string[], name: string, holder: string = "the model"): number {
  if (authors.includes(name)) return authors.indexOf(name);
  const typed = name.toLowerCase();
  const sorted = authors.toSorted();
  const edits = sorted.map((author) =>
    typed.length > MOST_EDITS && author.toLowerCase().includes(typed)
      ? 0
      : editDistance(typed, author.toLowerCase()),
  );
  const fewest = edits.reduce((least, count) => Math.min(least, count), MOST_EDITS);
  const near = sorted.filter((_, at) => edits[at] === fewest);
  const wayOut =
    near.length > 0 ? `Did you mean ${someOf(near)}?` : `Choose from: ${someOf(sorted, MOST_LISTED)}.`;
  throw new InputError([`--author: ${holder} has no author "${name}".`, wayOut]);
}
