import { pick } from "../../core/lists.ts";
import { type Context, inRounds } from "../../core/runtime.ts";
import { counted } from "../../core/wording.ts";
import { safeShare } from "../../style/habits/text.ts";
import { byTask } from "../../style/splits/by-task.ts";
import { CAUSES, type Cause } from "./causes.ts";
import type { LabelledSolution } from "./examples.ts";
import { fitLabels, predictLabels } from "./fitting.ts";
import type { Criteria } from "./labels.ts";
import type { LabelScores, Recommender } from "./schema.ts";

const LEAST = { tasks: 3, files: 30 };

type Confusion = LabelScores["confusion"];

function tasksIn(examples: readonly LabelledSolution[]): number {
  return new Set(examples.map(({ solution }) => solution.task)).size;
}

/** Why the examples of one language are too few to learn from and to test on, if they are. */
export function shortfallOf(examples: readonly LabelledSolution[], language: string): string | undefined {
  const tasks = tasksIn(examples);
  if (tasks >= LEAST.tasks && examples.length >= LEAST.files) return undefined;
  return `a recommender needs ${LEAST.files} ${language} solutions that share ${LEAST.tasks} tasks or more, and there are ${counted(examples.length, "solution")} of ${counted(tasks, "task")}`;
}

function f1Of([[, falseAlarms], [misses, hits]]: Confusion): number {
  return safeShare(2 * hits, 2 * hits + falseAlarms + misses);
}

export function scoreLabel(cause: Cause, confusion: Confusion, majority: Confusion): LabelScores {
  const [[passes, falseAlarms], [misses, hits]] = confusion;
  const recall = safeShare(hits, hits + misses);
  const varies = hits + misses > 0 && passes + falseAlarms > 0;
  return {
    cause,
    confusion,
    balancedAccuracy: varies ? (recall + passes / (passes + falseAlarms)) / 2 : null,
    precision: safeShare(hits, hits + falseAlarms),
    recall,
    f1: f1Of(confusion),
    majorityF1: f1Of(majority),
  };
}

/** Tests on held-out tasks, then learns from all. The examples are of one language. */
export async function trainRecommender(
  examples: readonly LabelledSolution[],
  criteria: Criteria,
  seed: number,
  context: Context,
): Promise<Recommender> {
  const solutions = examples.map(({ solution }) => solution);
  const folds = byTask.folds(
    solutions.map(({ task }) => ({ author: "", task })),
    { seed },
  );
  const empty = (): Confusion[] =>
    CAUSES.map(() => [
      [0, 0],
      [0, 0],
    ]);
  const [confusions, majorities] = [empty(), empty()];
  const trainingSets = [...folds.map(({ train }) => pick(examples, train)), examples];
  const fits = await inRounds("Training the recommender", trainingSets, context, (training, round) =>
    fitLabels(training, criteria, round),
  );
  for (const [fold, { test }] of folds.entries()) {
    const predictions = predictLabels(fits[fold]!, pick(solutions, test), criteria);
    for (const [row, { labels }] of pick(examples, test).entries()) {
      for (const [at, actual] of labels.entries()) {
        confusions[at]![actual]![predictions[row]![at]!]!++;
        majorities[at]![actual]![Math.round(fits[fold]!.labels[at]!.share)]!++;
      }
    }
  }
  return {
    fitted: fits.at(-1)!,
    assessment: {
      language: solutions[0]!.language,
      tasks: tasksIn(examples),
      files: examples.length,
      folds: folds.length,
      labels: CAUSES.map((cause, at) => scoreLabel(cause, confusions[at]!, majorities[at]!)),
    },
  };
}
