import { indicesByValue, pick, sum } from "../../core/lists.ts";
import type { Agreement } from "./schema.ts";

function pairsIn(sizes: readonly number[]): number {
  return sum(sizes.map((size) => (size * (size - 1)) / 2));
}

/** B-cubed (Bagga and Baldwin 1998) and the adjusted Rand index (Hubert and Arabie 1985), of two files or more. */
export function agreementOf(authors: readonly string[], groups: readonly number[]): Agreement {
  const files = authors.length;
  const byAuthor = indicesByValue(authors);
  const byGroup = [...indicesByValue(groups).values()];
  const cells = byGroup.flatMap((members) =>
    [...indicesByValue(pick(authors, members))].map(([author, { length }]) => ({
      both: length,
      inGroup: members.length,
      ofAuthor: byAuthor.get(author)!.length,
    })),
  );
  const precision = sum(cells.map(({ both, inGroup }) => both ** 2 / inGroup)) / files;
  const recall = sum(cells.map(({ both, ofAuthor }) => both ** 2 / ofAuthor)) / files;

  const agreed = pairsIn(cells.map(({ both }) => both));
  const sameAuthor = pairsIn([...byAuthor.values()].map(({ length }) => length));
  const sameGroup = pairsIn(byGroup.map(({ length }) => length));
  const byChance = (sameAuthor * sameGroup) / pairsIn([files]);
  const most = (sameAuthor + sameGroup) / 2;
  return {
    files,
    authors: byAuthor.size,
    precision,
    recall,
    f1: (2 * precision * recall) / (precision + recall),
    adjustedRand: agreed === most ? 1 : (agreed - byChance) / (most - byChance),
  };
}
