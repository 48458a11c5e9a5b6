import { table } from "../../platform/operation/terminal.ts";
import type { MethodsResult } from "./methods.declaration.ts";

function parts(title: string, listed: MethodsResult["steps"]): string[] {
  return ["", title, ...table(listed.map(({ name, summary }) => ["", name, summary]))];
}

function methodRows(method: MethodsResult["methods"][number]): string[][] {
  const { name, summary, learner, features, featureChoices } = method;
  const others = featureChoices.filter((choice) => !features.includes(choice));
  const also = others.length > 0 ? ` (also ${others.join(", ")})` : "";
  return [
    ["", name, summary],
    ["", "", `learner: ${learner}; features: ${features.join(", ")}${also}`],
  ];
}

export function methodsText({ methods, learners, featureSets, steps }: MethodsResult): string[] {
  return [
    "Methods, for --method. --features chooses among a method's features.",
    ...table(methods.flatMap(methodRows)),
    ...parts("Learners, for --learner", learners),
    ...parts("Feature sets, for a recipe of your own", featureSets),
    ...parts("Steps, likewise", steps),
  ];
}
