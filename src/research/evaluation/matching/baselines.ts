import { isMatching } from "../../../style/methods/method.ts";
import { methodNamed } from "../../methods/methods.ts";
import type { Analysis } from "../analyses/analysis.ts";
import { draws } from "../analyses/author-count.ts";
import { budgetOf, firstRepeat, sizesBelow, trainingSize } from "../analyses/budget.ts";
import { readAgain } from "../analyses/ngram-lengths.ts";
import type { Analyses } from "../analyses/schema.ts";
import { scoreClosedSet } from "../closed-set.ts";
import { observeAll, predictionsIn } from "../observe-all.ts";
import { scorePart } from "../outcomes.ts";
import { isScorable } from "../trials.ts";
import { NO_MATCHER } from "./matching.ts";

const BASELINES = ["scap", "elenbogen-seliya"];
/** Among five or fewer, every method has the author in its top five. */
const FEWEST_AUTHORS = 10;
const MOST_DRAWS = 20;

/** The first matcher against its paper's baselines, among more and more authors. All three get the same draws. */
export const baselines: Analysis = {
  name: "baselines",
  async run(main, context) {
    const recipe = main.contenders.find(isMatching);
    if (!recipe) return NO_MATCHER;
    const methods = [recipe, ...BASELINES.map(methodNamed)];
    const trials = await readAgain(firstRepeat(main), methods, context);
    const { authors, filesEach } = trainingSize(trials);
    const budget = budgetOf(main, recipe);
    const most = Math.min(authors, Math.max(FEWEST_AUTHORS, Math.floor(budget / filesEach / 2)));
    const sizes = [...sizesBelow(most).filter((size) => size >= FEWEST_AUTHORS), most];
    const found: NonNullable<Analyses["baselines"]> = [];
    for (const size of sizes) {
      const drawCount = Math.min(MOST_DRAWS, Math.ceil(budget / sizes.length / (size * filesEach)));
      const drawn = draws(trials, size, drawCount, main.seed).filter(isScorable);
      if (drawn.length === 0) continue;
      const seen = await observeAll(
        methods,
        drawn,
        { harden: main.harden },
        context,
        `Among ${size} authors`,
      );
      for (const [index, { name }] of methods.entries()) {
        const outcomes = predictionsIn(seen[index]!);
        const { top5 } = scoreClosedSet(outcomes, main.seed);
        found.push({
          contender: name,
          authors: size,
          fits: drawn.length,
          top5,
          ...scorePart(outcomes, main.seed),
        });
      }
    }
    return { baselines: found };
  },
};
