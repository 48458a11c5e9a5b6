import type { Classes, Column } from "../../core/dataset.ts";
import { buildMatrix, joinColumns, type Matrix, stackRows } from "../../core/matrix.ts";
import type { Part } from "../../core/part.ts";
import { inSpans, type Task } from "../../core/runtime.ts";
import type { Stored } from "../../core/stored.ts";
import { featureSetsOf, type Group, isGroup, keyOf } from "../../style/methods/recipe.ts";
import type { FittedPart, FittedSet, Preparation } from "../../style/models/fitted-recipe.ts";
import type { Readings } from "../../style/views/sample.ts";
import { featureSetNamed } from "../feature-sets/sets.ts";
import { estimatorNamed } from "../learners/estimators.ts";
import { stepNamed } from "../learners/steps/steps.ts";
import { type CachingContext, StageCache, withoutLastStep } from "./stage-cache.ts";

/** A preparation, and the matrix of the documents that it was fitted on. */
export interface Prepared<P = Preparation> {
  readonly preparation: P;
  readonly matrix: Matrix;
}

function rowsOf({ name, state }: FittedPart, readings: readonly Stored[], firstOwn?: number): Matrix {
  const set = featureSetNamed(name);
  const transform = set.transformer(state);
  return buildMatrix(readings.length, set.columns(state).length, (row, setCell) =>
    transform(readings[row], setCell, firstOwn === undefined ? undefined : firstOwn + row),
  );
}

export const fitSetTask: Task<{ part: Part; readings: readonly Stored[]; classes: Classes }, Stored> = {
  name: "fit-feature-set",
  run: async ({ part, readings, classes }) =>
    featureSetNamed(part.name).fit(readings, classes, part.settings),
};

export const trainingRowsTask: Task<
  { fitted: FittedPart; readings: readonly Stored[]; first: number },
  Matrix
> = {
  name: "training-rows",
  run: async ({ fitted, readings, first }) => rowsOf(fitted, readings, first),
};

/** Fits every feature set and step of a group on training documents, and the learners of the groups inside it. */
export async function prepare(
  whole: Group,
  documents: readonly Readings[],
  { labels, classCount }: Classes,
  seed: number,
  context: CachingContext,
): Promise<Prepared> {
  const { runner, stageCache = new StageCache([whole]) } = context;
  const keys = featureSetsOf(whole).map(keyOf);
  const classes = { labels, classCount };
  const fitSet = async (part: Part): Promise<Prepared<FittedSet>> => {
    const reading = keys.indexOf(keyOf(part));
    const readings = documents.map((each) => each[reading]);
    const state = await runner.run(fitSetTask, { part, readings, classes });
    const fitted = { name: part.name, reading, state };
    const spans = await inSpans(readings.length, runner, async (first, end) => [
      await runner.run(trainingRowsTask, { fitted, readings: readings.slice(first, end), first }),
    ]);
    return { preparation: fitted, matrix: stackRows(spans) };
  };
  const fitGroup = async (group: Group): Promise<Prepared> => {
    const step = group.steps?.at(-1);
    if (!step) {
      const members = await Promise.all(
        group.features.map((each) =>
          isGroup(each) ? taken(each) : stageCache.take(each, () => fitSet(each)),
        ),
      );
      return {
        preparation: { name: group.name, features: members.map((each) => each.preparation), steps: [] },
        matrix: joinColumns(members.map((each) => each.matrix)),
      };
    }
    const { preparation, matrix } = await taken(withoutLastStep(group));
    const { name, settings } = step;
    const state = await stepNamed(name).fit({ ...classes, matrix }, settings, seed, context);
    return {
      preparation: { ...preparation, steps: [...preparation.steps, { name, state }] },
      matrix: stepNamed(name).apply(state, matrix),
    };
  };
  const taken = (group: Group): Promise<Prepared> => stageCache.take(group, () => fitGroup(group));
  const fitVoter = async (group: Group, { name, settings }: Part): Promise<FittedPart> => {
    const { matrix } = await taken(group);
    return { name, state: await estimatorNamed(name).fit({ ...classes, matrix }, settings, seed, context) };
  };
  // A cached stage has the names and reading positions of the recipe that cached it, so they are set again.
  const relabelled = async (group: Group, { features, steps }: Preparation): Promise<Preparation> => ({
    name: group.name,
    features: await Promise.all(
      group.features.map((member, at) =>
        isGroup(member)
          ? relabelled(member, features[at] as Preparation)
          : { ...(features[at] as FittedSet), reading: keys.indexOf(keyOf(member)) },
      ),
    ),
    steps,
    ...(group !== whole && group.learner && { voter: await fitVoter(group, group.learner) }),
  });
  const { preparation, matrix } = await taken(whole);
  return { preparation: await relabelled(whole, preparation), matrix };
}

/** The rows of documents that the preparation has not seen. On this thread. */
export function matrixOf({ features, steps }: Preparation, documents: readonly Readings[]): Matrix {
  const joined = joinColumns(
    features.map((member) =>
      "features" in member
        ? matrixOf(member, documents)
        : rowsOf(
            member,
            documents.map((each) => each[member.reading]),
          ),
    ),
  );
  return steps.reduce((matrix, { name, state }) => stepNamed(name).apply(state, matrix), joined);
}

/** A group may be named after its main feature set, which is then not said twice. */
function within(place: string, name: string): string {
  return name.startsWith(`${place}.`) ? name : `${place}.${name}`;
}

/** Each is named for its place too, as in "3-grams.svd.1" or "traits.code_length.code". */
export function columnsOf({ features, steps }: Preparation): Column[] {
  const joined = features.flatMap((member) =>
    ("features" in member ? columnsOf(member) : featureSetNamed(member.name).columns(member.state)).map(
      (column) => ({ ...column, name: within(member.name, column.name) }),
    ),
  );
  return steps.reduce((columns, { name, state }) => stepNamed(name).columns(state, columns), joined);
}
