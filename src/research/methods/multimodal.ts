import type { Group } from "../../style/methods/recipe.ts";
import { featureSet, learner, step } from "../recipes/parts.ts";
import type { ListedMethod } from "./listed.ts";

/** The paper's authors have equally many documents, and then this changes nothing. */
const EVENED = { evenness: 0.5 };

function selected(name: string, sets: readonly string[]): Group {
  return {
    name,
    features: sets.map((set) => featureSet(set)),
    steps: [step("min-max"), step("anova-sweep")],
  };
}

/** Adebayo, Multimodal Stylometry: A Novel Approach for Authorship Identification, 2024. */
export const multimodal: ListedMethod = {
  summary:
    "features of the prose and of the code, selected apart and then together, in a forest (Adebayo, 2024)",
  method: {
    name: "multimodal",
    features: [
      selected("prose", ["prose-style", "prose-terms"]),
      selected("code", ["code-lexical", "code-layout", "syntax-tree"]),
    ],
    steps: [step("anova-sweep")],
    learner: learner("forest", EVENED),
  },
  otherLearners: ["extra-trees", "gaussian-bayes", "mlp", "rbf-svm"].map((name) => learner(name, EVENED)),
  isScaled: true,
};
