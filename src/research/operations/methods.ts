import type { Definition } from "../../core/part.ts";
import { isRecipe } from "../../style/methods/method.ts";
import { featureSets } from "../feature-sets/sets.ts";
import { estimators } from "../learners/estimators.ts";
import { steps } from "../learners/steps/steps.ts";
import { featureChoices } from "../methods/choice.ts";
import { listed } from "../methods/methods.ts";
import type { MethodsResult } from "./methods.declaration.ts";

function describeParts(definitions: readonly Definition[]): MethodsResult["steps"] {
  return definitions.map(({ name, summary, defaults }) => ({ name, summary, defaults }));
}

/** Lists the methods, and the parts that a new one can be made of. */
export function methods(): MethodsResult {
  return structuredClone({
    methods: listed.map((each) => {
      const { method, summary } = each;
      return {
        name: method.name,
        summary,
        learner: method.learner.name,
        features: (isRecipe(method) ? method.features : method.views).map(({ name }) => name),
        featureChoices: featureChoices(each).map(({ name }) => name),
        recipe: isRecipe(method) ? method : undefined,
      };
    }),
    learners: describeParts(estimators),
    featureSets: describeParts(featureSets),
    steps: describeParts(steps),
  });
}
