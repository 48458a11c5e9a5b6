import { mean, range, sum } from "./lists.ts";

/** Interpolated linearly between the two nearest values, as R and NumPy do by default. */
export function quantile(values: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(values).sort();
  const position = share * (sorted.length - 1);
  const below = sorted[Math.floor(position)]!;
  return below + (position % 1) * (sorted[Math.ceil(position)]! - below);
}

/** The population standard deviation, which divides by n. */
/** The standard normal distribution's, to about 1% from 0.001 to 0.999 (Joiner and Rosenblatt, 1971). */
export function normalQuantile(share: number): number {
  return 4.91 * (share ** 0.14 - (1 - share) ** 0.14);
}

export function standardDeviation(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
}

/** Wilson's score interval for a share seen in `count` independent trials. `z` of 1.645 gives 90%. */
export function wilsonInterval(share: number, count: number, z: number): [low: number, high: number] {
  const pull = (z * z) / count;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

/** Each value stands at the middle of its weight, so equal weights give the plain median. */
export function weightedMedian(values: readonly number[], weights: readonly number[]): number {
  const half = sum(weights) / 2;
  let passed = 0;
  let previous = { value: Number.NaN, place: 0 };
  for (const index of range(values.length).sort((a, b) => values[a]! - values[b]!)) {
    const next = { value: values[index]!, place: passed + weights[index]! / 2 };
    if (next.place === half) return next.value;
    if (next.place > half)
      return (
        previous.value +
        ((next.value - previous.value) * (half - previous.place)) / (next.place - previous.place)
      );
    passed += weights[index]!;
    previous = next;
  }
  return previous.value;
}
