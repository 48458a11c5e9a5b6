import type { EncoderIdentity } from "../../core/encoder.ts";
import type { Calibration, Uncalibrated } from "../calibration/calibration.ts";
import type { RecipeClassifier, Voter } from "./classifier.ts";

/** Where a supplement's extra features come from. */
export type SupplementSource =
  | {
      readonly kind: "runs";
      /** Where the training programs ran. */
      readonly environments: readonly string[];
      /** Whether they were given a standard input. */
      readonly hadInputs: boolean;
    }
  | { readonly kind: "encoder"; readonly encoder: EncoderIdentity };

/** A second classifier with its own calibration, for files of which more is known than their text. */
export type Supplement = {
  readonly source: SupplementSource;
  /** A recipe with more columns, or a voter to stand beside the model's own classifier. */
  readonly addition: RecipeClassifier | { readonly kind: "voter"; readonly voter: Voter };
  readonly calibration: Calibration | Uncalibrated;
};
