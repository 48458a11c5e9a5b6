import { indicesByValue, mean } from "../../core/lists.ts";
import type { Runner } from "../../core/runtime.ts";
import { largest } from "../../core/vectors.ts";
import { fitSeparatorTask, marginsOf } from "../learners/linear/separator.ts";
import type { Generators } from "./detector.ts";
import type { TrainingExample } from "./training-examples.ts";

const FEWEST_FILES = 5;
const ONE_HELD_OUT_IN = 5;

/** Gives nothing unless several generators have enough files. The model that is measured is the one that is kept. */
export async function fitGenerators(
  examples: readonly TrainingExample[],
  seed: number,
  runner: Runner,
): Promise<Generators | undefined> {
  const labelled = examples.filter(({ generator }) => generator !== undefined);
  const test = labelled.filter(({ group }) => group % ONE_HELD_OUT_IN === 0);
  const rest = labelled.filter(({ group }) => group % ONE_HELD_OUT_IN !== 0);
  const names = [...indicesByValue(rest.map(({ generator }) => generator!))]
    .filter(([, files]) => files.length >= FEWEST_FILES)
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([name]) => name);
  if (names.length < 2 || test.length === 0) return undefined;
  const labelOf = ({ generator }: TrainingExample): number => names.indexOf(generator!);
  const train = rest.filter((example) => labelOf(example) >= 0);
  const separator = await runner.run(fitSeparatorTask, {
    examples: {
      features: train.map(({ features }) => features),
      labels: train.map(labelOf),
      classCount: names.length,
    },
    seed,
  });
  const margins = marginsOf(
    separator,
    test.map(({ features }) => features),
  );
  return {
    names,
    separator,
    accuracy: mean(test.map((example, at) => Number(largest(margins[at]!, 1)[0] === labelOf(example)))),
    chance: mean(test.map((example) => Number(labelOf(example) === 0))),
    tested: test.length,
  };
}
