import { range } from "../../core/lists.ts";
import { quantile } from "../../core/statistics.ts";

export const DEEPEST_SHADE: number = 4;

/** Each weight as a whole number from -4 to 4, on a scale that a few very heavy lines cannot wash out. */
export function shadesOf(weights: readonly number[]): number[] {
  const sizes = weights.map(Math.abs);
  const heaviest = sizes.reduce((most, size) => Math.max(most, size), 0);
  const full = Math.max(quantile(sizes, 0.95), heaviest / 4) || 1;
  return weights.map(
    (weight) => Math.sign(weight) * Math.round(DEEPEST_SHADE * Math.min(1, Math.abs(weight) / full)) || 0,
  );
}

/** The positions of the `most` heaviest lines, either way, in the order of the file. */
export function heaviestLines(weights: readonly number[], most: number): number[] {
  return range(weights.length)
    .sort((a, b) => Math.abs(weights[b]!) - Math.abs(weights[a]!))
    .slice(0, most)
    .sort((a, b) => a - b);
}
