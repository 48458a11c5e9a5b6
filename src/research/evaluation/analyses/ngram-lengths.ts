import { range } from "../../../core/lists.ts";
import type { Context } from "../../../core/runtime.ts";
import type { Method } from "../../../style/methods/method.ts";
import { needsOfAll } from "../../../style/methods/needs.ts";
import { extractAll } from "../../../style/views/extraction.ts";
import { withCharacterNgrams, withTokenNgrams } from "../../methods/choice.ts";
import { withWorks } from "../needs.ts";
import { observeAll, predictionsIn } from "../observe-all.ts";
import { scorePart } from "../outcomes.ts";
import type { Trial } from "../trials.ts";
import type { Analysis } from "./analysis.ts";
import { basisOf, budgetOf, firstRepeat, withinBudget } from "./budget.ts";

/** Bayrami's lengths of 3, 6 and 10, with single tokens and a mixture of the three. */
const TOKEN_LENGTHS = [[1], [3], [6], [10], [3, 6, 10]];
const CHARACTER_LENGTHS = [1, 2, 4, 6, 8].map((longest) => range(longest).map((index) => index + 1));

interface Series {
  readonly method: Method;
  readonly unit: "tokens" | "characters";
  readonly lengths: readonly number[][];
  readonly variants: readonly Method[];
}

function seriesOf(method: Method): Series[] {
  const tokens = TOKEN_LENGTHS.flatMap((lengths) => withTokenNgrams(method, lengths) ?? []);
  if (tokens.length > 0) return [{ method, unit: "tokens", lengths: TOKEN_LENGTHS, variants: tokens }];
  const variants = CHARACTER_LENGTHS.flatMap(({ length }) => withCharacterNgrams(method, length) ?? []);
  return variants.length > 0 ? [{ method, unit: "characters", lengths: CHARACTER_LENGTHS, variants }] : [];
}

export async function readAgain(
  trials: readonly Trial[],
  methods: readonly Method[],
  context: Context,
): Promise<Trial[]> {
  const works = [...new Set(trials.flatMap(({ train, test }) => [...train, ...test]))];
  const samples = await extractAll({ ...needsOfAll(methods), texts: works }, context);
  const again = new Map(works.map((work, index) => [work, { ...work, ...samples[index]! }]));
  return trials.map((trial) =>
    withWorks({ ...trial, strangers: [] }, (own) => own.map((work) => again.get(work)!)),
  );
}

/** The same method with n-grams of other lengths, on the same folds. */
export const ngramLengths: Analysis = {
  name: "n",
  async run(main, context) {
    const [series] = main.contenders.flatMap(seriesOf);
    if (!series)
      return "no contender has n-grams whose length can vary, as the default features of metrics-ngrams and char-traits do";
    const { method, unit, lengths, variants } = series;
    const sample = withinBudget(firstRepeat(main), (2 * budgetOf(main, method)) / variants.length);
    const trials = await readAgain(sample, variants, context);
    const seen = await observeAll(variants, trials, { harden: main.harden }, context, "Varying n");
    const points = seen.map((each, index) => ({
      lengths: lengths[index]!,
      ...scorePart(predictionsIn(each), main.seed),
    }));
    return { n: { ...basisOf(method, trials), unit, points } };
  },
};
