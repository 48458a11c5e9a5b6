import { z } from "zod";
import { InputError } from "../../core/errors.ts";
import { configure, type Definition, type Part, type Settings } from "../../core/part.ts";
import { type Group, isGroup, type Recipe, votersIn } from "../../style/methods/recipe.ts";
import { featureSetNamed } from "../feature-sets/sets.ts";
import { estimatorNamed } from "../learners/estimators.ts";
import { lateFusion } from "../learners/late-fusion.ts";
import { stepNamed } from "../learners/steps/steps.ts";
import { DYNAMIC, ENCODER } from "./voter.ts";

const partSchema = z.strictObject({
  name: z.string(),
  settings: z.record(z.string(), z.unknown()).optional(),
});
const groupSchema = z.strictObject({
  name: z.string().min(1),
  features: z.array(z.looseObject({})).min(1),
  steps: z.array(z.unknown()).optional(),
  learner: z.unknown().optional(),
});
const recipeSchema = groupSchema.extend({ learner: z.unknown() });
const DEEPEST_GROUP = 5;

function parsed<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  throw new InputError([
    `${what} of the recipe is not well formed: ${[...path, message].join(": ")}.`,
    "A recipe has a name, features, steps and a learner; each part has a name and settings.",
  ]);
}

function checkedPart(value: unknown, what: string, find: (name: string) => Definition): Part {
  const { name, settings } = parsed(partSchema, value, what);
  return configure(find(name), settings as Settings | undefined);
}

function checkedGroup(
  { name, features, steps = [], learner }: z.infer<typeof groupSchema>,
  depth: number,
): Group {
  if (depth > DEEPEST_GROUP)
    throw new InputError(`Groups are nested more than ${DEEPEST_GROUP} deep.\nFlatten the recipe.`);
  const members = features.map((member) =>
    "features" in member
      ? checkedGroup(parsed(groupSchema, member, "A group"), depth + 1)
      : checkedPart(member, "A feature set", featureSetNamed),
  );
  if (members.some((member) => !isGroup(member) && member.name === DYNAMIC.name))
    throw new InputError(
      "The dynamic features are added by --run.\nTake them out of the recipe, and give --run.",
    );
  if (members.some((member) => !isGroup(member) && member.name === ENCODER.name))
    throw new InputError(
      "An encoder's features are added by --encoder.\nTake them out of the recipe, and give --encoder.",
    );
  const twice = members.find(
    (member, index) => members.findIndex((other) => other.name === member.name) < index,
  );
  if (twice) {
    throw new InputError([
      `${name} has two features named ${twice.name}, whose columns could not be told apart.`,
      "Put each in a group with a name of its own.",
    ]);
  }
  return {
    name,
    features: members,
    steps: steps.map((step) => checkedPart(step, "A step", stepNamed)),
    ...(learner !== undefined && { learner: checkedPart(learner, "The learner", estimatorNamed) }),
  };
}

/** A user's recipe, with every part found and the settings that it leaves out filled in. */
export function checkedRecipe(value: unknown): Recipe {
  const recipe = parsed(recipeSchema, value, "The top level");
  const checked = {
    ...checkedGroup(recipe, 0),
    learner: checkedPart(recipe.learner, "The learner", estimatorNamed),
  };
  const voters = votersIn(checked);
  const last = voters.length > 0 ? voters : [checked];
  if (last.some(({ learner }) => learner.name === lateFusion.name)) {
    throw new InputError([
      "late-fusion leaves the answer to the recipe's groups, so they need learners that give one.",
      "Give each group a learner, such as forest.",
    ]);
  }
  return checked;
}
