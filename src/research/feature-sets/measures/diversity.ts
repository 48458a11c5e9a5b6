import { countsOf, sum } from "../../../core/lists.ts";
import { wordsOf } from "../../../style/habits/text.ts";

/** Of `n` words, `v` are distinct, and `m` is the sum of their squared counts. */
type Formula = (counts: { n: number; v: number; m: number }) => number;
export type DiversityFormulas = Readonly<Record<string, Formula>>;

const { log10: log, sqrt } = Math;
const uber: Formula = ({ n, v }) => log(n) ** 2 / (log(n) - log(v));

export const diversityMeasures: DiversityFormulas = {
  ttr: ({ n, v }) => v / n,
  guiraud_r: ({ n, v }) => v / sqrt(n),
  carroll_cttr: ({ n, v }) => v / sqrt(2 * n),
  herdan_c: ({ n, v }) => log(v) / log(n),
  uber_u: uber,
  yule_k: ({ n, m }) => (1e4 * (m - n)) / n ** 2,
  yule_i: ({ v, m }) => v ** 2 / (m - v),
  herdan_vm: ({ n, v, m }) => sqrt(Math.max(0, m / n ** 2 - 1 / v)),
  simpson_d: ({ n, m }) => (m - n) / (n * (n - 1)),
};

export const extraMeasures: DiversityFormulas = {
  maas: (counts) => 1 / sqrt(uber(counts)),
  summer_s: ({ n, v }) => log(log(v)) / log(log(n)),
};

/** Counts only words that have a letter, in lower case. A measure that is undefined is 0. */
export function diversityOf(text: string, measures: DiversityFormulas): number[] {
  const counts = [...countsOf(wordsOf(text.toLowerCase()))]
    .filter(([word]) => /\p{L}/u.test(word))
    .map(([, count]) => count);
  const totals = { n: sum(counts), v: counts.length, m: sum(counts.map((count) => count ** 2)) };
  return Object.values(measures)
    .map((formula) => formula(totals))
    .map((value) => (Number.isFinite(value) ? value : 0));
}
