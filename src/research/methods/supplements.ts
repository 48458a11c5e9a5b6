import { InputError } from "../../core/errors.ts";
import type { Part } from "../../core/part.ts";
import { isRecipe, type Method } from "../../style/methods/method.ts";
import { step } from "../recipes/parts.ts";
import { DYNAMIC, ENCODER } from "../recipes/voter.ts";

/** These learners take their answer straight from their columns or groups, so more columns cannot be added. */
const TAKE_NO_COLUMNS: readonly string[] = ["highest", "late-fusion"];

/**
 * The set's features are more columns where the learner can take them, and else have a vote whose weight is
 * learned. Their reading comes after all of the method's own.
 */
function withSet(method: Method, set: Part, group: string): Method {
  const name = `${method.name} + ${set.name}`;
  if (!isRecipe(method) || TAKE_NO_COLUMNS.includes(method.learner.name))
    return { ...method, name, vote: { set, weight: "learned" } };
  const isScaledLater = method.steps?.some((each) => ["standardise", "min-max"].includes(each.name));
  const columns = isScaledLater ? set : { name: group, features: [set], steps: [step("min-max")] };
  return { ...method, name, features: [...method.features, columns] };
}

function isDetector(method: Method): boolean {
  return !isRecipe(method) && method.learner.name === "separator";
}

/** What `--run` makes of a method. */
export function withDynamic(method: Method): Method {
  if (!isDetector(method)) return withSet(method, DYNAMIC, "run");
  throw new InputError(
    "A detector reads only the text, since how a program runs depends on its task.\nLeave out --run.",
  );
}

/** What `--encoder` makes of a method. */
export function withEncoder(method: Method): Method {
  if (!isDetector(method)) return withSet(method, ENCODER, "pretrained");
  throw new InputError("A detector takes no encoder's features.\nLeave out --encoder.");
}
