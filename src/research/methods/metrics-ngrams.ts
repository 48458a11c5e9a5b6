import type { Group } from "../../style/methods/recipe.ts";
import { featureSet, learner, step } from "../recipes/parts.ts";
import type { ListedMethod } from "./listed.ts";

/** Bayrami leaves the rows as they are, and then a few short files take most of the components. */
function reducedNgrams(name: string, lengths: readonly number[]): Group {
  return {
    name,
    features: [featureSet("token-ngrams", { lengths })],
    steps: [step("unit-length"), step("svd", { rank: 20 })],
  };
}

/** Bayrami, Code Authorship Attribution Using Content-Based and Non-Content-Based Features, 2021. */
export const metricsNgrams: ListedMethod = {
  summary: "software metrics, token n-grams, lexical diversity and similarity, in a forest (Bayrami, 2021)",
  method: {
    name: "metrics-ngrams",
    features: [
      { name: "metrics", features: [featureSet("software-metrics")] },
      reducedNgrams("3-grams", [3]),
      featureSet("diversity"),
      featureSet("similarity"),
    ],
    learner: learner("forest", { trees: 500 }),
  },
  otherFeatures: [
    { name: "metric-counts", features: [featureSet("software-metrics", { counts: true })] },
    reducedNgrams("6-grams", [6]),
    reducedNgrams("10-grams", [10]),
    reducedNgrams("mixed-grams", [3, 6, 10]),
  ],
  otherLearners: [learner("linear-svm", { scheme: "one-vs-one" })],
};
