import { z } from "zod";
import type { Context, Progress } from "./runtime.ts";

/** What a saved model keeps of the encoder that it needs. */
export const encoderIdentitySchema = z.object({
  /** Its name on the hub, or its folder's own name without the path. Only for people to read. */
  name: z.string(),
  /** A SHA-256 of its files and of how ductus feeds it. Equal fingerprints give comparable vectors. */
  fingerprint: z.string().regex(/^[0-9a-f]{64}$/),
  dimensions: z.number().int().positive(),
});

export type EncoderIdentity = z.infer<typeof encoderIdentitySchema>;

/** A pretrained transformer, as it is. It learns nothing from the texts, so one vector serves every fold. */
export interface Encoder {
  readonly identity: EncoderIdentity;
  /** A vector of length 1 for each text, which does not depend on the other texts. */
  embed(texts: readonly string[], progress: Progress): Promise<Float32Array[]>;
}

/** One fold. Texts are given by their positions among the prepared ones. */
export interface TuningFold {
  readonly train: readonly number[];
  /** One for each of `train`, from 0 to `classCount - 1`. Classes weigh alike, whatever their sizes. */
  readonly labels: readonly number[];
  readonly classCount: number;
  readonly test: readonly number[];
  readonly seed: number;
}

export interface TuningOutcome {
  /** For each of `test`, a probability for each class. */
  readonly probabilities: Float32Array[];
  /** The mean training loss in each epoch. */
  readonly losses: number[];
}

/** Texts that have been through the layers that stay frozen. */
export interface PreparedTexts {
  /** Starts from the pretrained weights each time. Folds may run at once, each on a thread. */
  tune(fold: TuningFold, context: Context): Promise<TuningOutcome>;
}

/** A pretrained transformer whose top layers can be trained. */
export interface FineTuner {
  /** The same name as in `EncoderIdentity`. */
  readonly name: string;
  /** This step learns nothing, so it is done once for all folds. */
  prepare(texts: readonly string[], context: Context): Promise<PreparedTexts>;
}
