import { featureSet, learner, step } from "../recipes/parts.ts";
import type { ListedMethod } from "./listed.ts";

/** Wang, Ji and Wang, Integration of Static and Dynamic Code Stylometry Analysis, AISec 2018. */
export const siamese: ListedMethod = {
  summary: "60 measures of Python code, in twin networks that match pairs of files (Wang, Ji and Wang, 2018)",
  method: {
    name: "siamese",
    features: [featureSet("static")],
    steps: [step("standardise")],
    learner: learner("matcher"),
  },
};
