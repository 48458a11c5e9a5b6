import type { Dataset } from "../../../core/dataset.ts";
import { range, spans } from "../../../core/lists.ts";
import { Random } from "../../../core/random.ts";
import { type Context, inTurn, type Task } from "../../../core/runtime.ts";
import {
  type DescentSettings,
  descendCoordinates,
} from "../../../style/learners/linear/coordinate-descent.ts";
import { emptyLinear, type Linear } from "../../../style/learners/linear.ts";
import { squaredLength } from "../../../style/learners/products/distances.ts";

type Request = {
  readonly data: Dataset;
  readonly settings: DescentSettings;
  readonly seed: number;
  readonly classes: readonly number[];
};

const MOST_CLASSES_A_TASK = 16;

/** Each class's weights. */
export const separateFromRestTask: Task<Request, Float32Array[]> = {
  name: "separate-from-rest",
  async run({ data: { matrix, labels }, settings, seed, classes }, host): Promise<Float32Array[]> {
    const squares = Float64Array.from(labels, (_, row) => squaredLength(matrix, row));
    return classes.map((label) => {
      const signs = new Int8Array(labels.map((each) => (each === label ? 1 : -1)));
      const weights = descendCoordinates(
        matrix,
        squares,
        signs,
        settings,
        new Random(seed, `margin ${label}`),
      );
      host.advance(1);
      return new Float32Array(weights);
    });
  },
};

export async function fitOneVsRest(
  data: Dataset,
  settings: DescentSettings,
  seed: number,
  { runner, progress }: Context,
): Promise<Linear> {
  const { matrix, classCount } = data;
  const linear = emptyLinear(matrix.columns, classCount);
  const advance = progress("Training", classCount);
  const size = Math.min(MOST_CLASSES_A_TASK, Math.ceil(classCount / runner.threads));
  await inTurn(spans(classCount, size), runner, async ([start, end]) => {
    const classes = range(classCount).slice(start, end);
    const solved = await runner.run(separateFromRestTask, { data, settings, seed, classes }, advance);
    for (const [place, weights] of solved.entries()) {
      for (let input = 0; input < weights.length; input++) {
        linear.weights[input * classCount + start + place] = weights[input]!;
      }
    }
  });
  return linear;
}
