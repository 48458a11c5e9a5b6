import type { Learner } from "../learner.ts";
import { fitSeparatorTask, marginsOf, type Separator } from "./separator.ts";

/** Quick where the classes are few, and its score splits exactly over a file's features. */
export const separator: Learner<"separator", Separator> = {
  kind: "separator",
  name: "separator",
  async fit({ features, labels, classCount, variants = [] }, { seed }, { runner, progress }) {
    const advance = progress("Training", 1);
    const examples = {
      features: [...features, ...variants.map((variant) => variant.features)],
      labels: [...labels, ...variants.map(({ label }) => label)],
      classCount,
    };
    const state = await runner.run(fitSeparatorTask, { examples, seed });
    advance(1);
    return state;
  },
  score: async (state, documents) => marginsOf(state, documents).map((byClass) => ({ byClass })),
};
