import type { FineTuner, PreparedTexts } from "../../../../core/encoder.ts";
import { InputError } from "../../../../core/errors.ts";
import { formatSize, limits } from "../../../../core/limits.ts";
import { pick } from "../../../../core/lists.ts";
import { inSpans } from "../../../../core/runtime.ts";
import { counted } from "../../../../core/wording.ts";
import { chunksOf, type Tokenizer } from "../../../../platform/pretrained/encoder/chunks.ts";
import { lowerLayersTask } from "../../../learners/transformer/activations.ts";
import { layerSize } from "../../../learners/transformer/shape.ts";
import type { Capacity } from "../../../learners/transformer/stack.ts";
import { fineTuneTask, type Schedule } from "../../../learners/transformer/tuning.ts";
import type { Bert } from "./bert.ts";

export type TuningSettings = Capacity &
  Schedule & {
    /** How many are trained, from the top. */
    readonly layers: number;
  };

export const TUNING: TuningSettings = {
  layers: 2,
  window: 128,
  chunks: 3,
  epochs: 2,
  batch: 8,
  bodyRate: 1e-4,
  headRate: 3e-3,
};

export function tunerOf(
  name: string,
  { shape, embeddings, layers }: Bert,
  tokenizer: Tokenizer,
  settings: TuningSettings = TUNING,
): FineTuner {
  const { window, chunks, layers: trained, ...schedule } = settings;
  const capacity = { window, chunks };
  const cut = Math.max(0, layers.length - trained * layerSize(shape));
  const tokenised = (texts: readonly string[]): number[][][] => {
    let bytes = 0;
    return texts.map((text, done) => {
      const own = chunksOf(text, tokenizer, window, chunks);
      const tokens = own.flat();
      if (tokens.some((token) => !((token + 1) * shape.width <= embeddings.words.length)))
        throw new InputError([
          `${name}'s tokenizer has tokens that its weights lack.`,
          "Give the files of one model.",
        ]);
      bytes += 2 * shape.width * tokens.length;
      if (bytes <= limits.activationsSize) return own;
      throw new InputError([
        `Fine-tuning ${name} on ${counted(texts.length, "file")} needs more than the limit of ${formatSize(limits.activationsSize)} for their activations.`,
        `Use about ${counted(done, "file")} or fewer, or --encoder, which has no such limit.`,
      ]);
    });
  };
  return {
    name,
    async prepare(sources, { runner, progress }): Promise<PreparedTexts> {
      const texts = tokenised(sources);
      const lower = { shape, embeddings, capacity, weights: layers.subarray(0, cut) };
      const advance = progress("Running the frozen layers", texts.length);
      const activations = await inSpans(texts.length, runner, (start, end) =>
        runner.run(lowerLayersTask, { ...lower, texts: texts.slice(start, end) }, advance),
      );
      const top = { shape, capacity, schedule, weights: layers.subarray(cut) };
      return {
        tune: ({ train, test, ...fold }, context) =>
          context.runner.run(
            fineTuneTask,
            { ...top, ...fold, train: pick(activations, train), test: pick(activations, test) },
            context.progress("Fine-tuning", schedule.epochs * train.length),
          ),
      };
    },
  };
}
