import { range, sum } from "../../../core/lists.ts";

/**
 * The exact two-sided p-value of whole-number differences, if each was as likely to have had the other sign.
 * With one difference for each author, neither an author's files nor repeats count as independent evidence.
 */
export function signFlipTest(differences: readonly number[]): number {
  const sizes = differences.map(Math.abs).filter((size) => size > 0);
  const rarerSide = (sum(sizes) - Math.abs(sum(differences))) / 2;
  // The chance of each total that the differences of one sign can have, up to the one that was seen.
  const chances = new Float64Array(rarerSide + 1);
  chances[0] = 1;
  for (const size of sizes) {
    for (let total = rarerSide; total >= 0; total--)
      chances[total] = (chances[total]! + (total >= size ? chances[total - size]! : 0)) / 2;
  }
  return Math.min(1, 2 * sum(chances));
}

/** Holm's step-down adjustment, in the order given. */
export function holm(ps: readonly number[]): number[] {
  const adjusted = [...ps];
  const ascending = range(ps.length).sort((a, b) => ps[a]! - ps[b]!);
  let floor = 0;
  for (const [rank, index] of ascending.entries()) {
    floor = Math.max(floor, Math.min(1, (ps.length - rank) * ps[index]!));
    adjusted[index] = floor;
  }
  return adjusted;
}
