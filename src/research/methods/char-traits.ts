import { featureSet, learner, step } from "../recipes/parts.ts";
import type { ListedMethod } from "./listed.ts";

/** García-Díaz and Valencia-García, UMUTeam at AI-SOCO'2020. */
export const charTraits: ListedMethod = {
  summary:
    "character n-grams and an author's traits, in an 800-tree forest (García-Díaz and Valencia-García, 2020)",
  method: {
    name: "char-traits",
    features: [
      { name: "ngrams", features: [featureSet("character-ngrams")] },
      { name: "traits", features: [featureSet("traits"), featureSet("signature-words")] },
    ],
    steps: [step("drop-constant")],
    learner: learner("forest", { trees: 800, maxDepth: 100, minLeaf: 2, bootstrap: false }),
  },
};
