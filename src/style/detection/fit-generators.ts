import { indicesByValue, mean } from "../../core/lists.ts";
import type { Runner } from "../../core/runtime.ts";
import { largest } from "../../core/vectors.ts";
import { fitSeparatorTask, marginsOf } from "../learners/linear/separator.ts";
import type { Generators } from "./detector.ts";
import type { Lesson } from "./lessons.ts";

const FEWEST_FILES = 5;
const ONE_HELD_OUT_IN = 5;

/** Nothing, unless several generators have enough files. It is not fitted again, so its accuracy is its own. */
export async function fitGenerators(
  lessons: readonly Lesson[],
  seed: number,
  runner: Runner,
): Promise<Generators | undefined> {
  const labelled = lessons.filter(({ generator }) => generator !== undefined);
  const test = labelled.filter(({ group }) => group % ONE_HELD_OUT_IN === 0);
  const rest = labelled.filter(({ group }) => group % ONE_HELD_OUT_IN !== 0);
  const names = [...indicesByValue(rest.map(({ generator }) => generator!))]
    .filter(([, files]) => files.length >= FEWEST_FILES)
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([name]) => name);
  if (names.length < 2 || test.length === 0) return undefined;
  const labelOf = ({ generator }: Lesson): number => names.indexOf(generator!);
  const train = rest.filter((lesson) => labelOf(lesson) >= 0);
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
    accuracy: mean(test.map((lesson, at) => Number(largest(margins[at]!, 1)[0] === labelOf(lesson)))),
    chance: mean(test.map((lesson) => Number(labelOf(lesson) === 0))),
    tested: test.length,
  };
}
