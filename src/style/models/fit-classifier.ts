import type { Classes } from "../../core/dataset.ts";
import type { Context } from "../../core/runtime.ts";
import { estimatorNamed } from "../../research/learners/estimators.ts";
import type { Fitting } from "../learners/learner.ts";
import { type Prepared, prepare } from "../recipes/preparation.ts";
import { featureSetsOf, type Group, type Recipe } from "../recipes/recipe.ts";
import type { Classifier } from "./classifier.ts";
import { type KnownWork, toExamples } from "./known-work.ts";
import { isRecipe, type Method, needsOf } from "./method.ts";
import { learnVoteWeight } from "./runs/vote-weight.ts";
import { fitRunVoter, type RunVoter } from "./runs/voter.ts";

export interface FittedClassifier {
  readonly classifier: Classifier;
  /** The author of each class. */
  readonly authors: readonly string[];
  /** The class of each work. */
  readonly labels: readonly number[];
}

/** Training work as a matrix, which several learners can share. Disguised copies follow the works. */
export interface PreparedWork extends Prepared, Classes {
  readonly authors: readonly string[];
}

export async function prepareWork(
  group: Group,
  works: readonly KnownWork[],
  seed: number,
  context: Context,
): Promise<PreparedWork> {
  const { authors, classCount, labels, variants = [] } = toExamples(works);
  const classes = { classCount, labels: Int32Array.from([...labels, ...variants.map(({ label }) => label)]) };
  const readings = [...works, ...works.flatMap(({ disguised = [] }) => disguised)].map(
    (each) => each.readings,
  );
  return { ...classes, authors, ...(await prepare(group, readings, classes, seed, context)) };
}

export async function fitPrepared(
  recipe: Recipe,
  { preparation, matrix, labels, classCount }: PreparedWork,
  seed: number,
  context: Context,
): Promise<Classifier> {
  const { name, settings } = recipe.learner;
  const state = await estimatorNamed(name).fit({ matrix, labels, classCount }, settings, seed, context);
  return {
    families: [],
    learner: name,
    recipe: { sets: featureSetsOf(recipe), preparation, estimator: { name, state } },
  };
}

/** Of a method with a `runVote`. Its side models see other files, so they get no share in the context's shelf. */
export async function fitVoter(
  { runVote, ...own }: Method,
  works: readonly KnownWork[],
  seed: number,
  { runner, progress }: Context,
): Promise<RunVoter> {
  const context = { runner, progress };
  const fitSide = async (some: readonly KnownWork[]): Promise<Classifier> =>
    (await fitClassifier(own, some, { seed, side: true }, context)).classifier;
  const weight =
    typeof runVote === "number" ? runVote : await learnVoteWeight(works, fitSide, seed, context, own.voteOn);
  const readings = works.map((work) => work.readings);
  return fitRunVoter(readings, toExamples(works).labels, weight, own.voteOn);
}

export async function fitClassifier(
  method: Method,
  works: readonly KnownWork[],
  fitting: Fitting,
  context: Context,
): Promise<FittedClassifier> {
  const examples = toExamples(works);
  const classifier: Classifier = isRecipe(method)
    ? await fitPrepared(
        method,
        await prepareWork(method, works, fitting.seed, context),
        fitting.seed,
        context,
      )
    : {
        families: needsOf(method).families,
        learner: method.learner.name,
        state: await method.learner.fit(examples, fitting, context),
      };
  const vote = method.runVote !== undefined && {
    runVoter: await fitVoter(method, works, fitting.seed, context),
  };
  return { classifier: { ...classifier, ...vote }, authors: examples.authors, labels: examples.labels };
}
