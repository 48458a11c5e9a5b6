import type { EncoderIdentity } from "../../core/encoder.ts";
import type { Calibration, Uncalibrated } from "../calibration/calibration.ts";
import type { Detector } from "../detection/detector.ts";
import type { Classifier } from "./classifier.ts";
import type { KnownFiles } from "./known-files.ts";

/** What a model has besides, for files of which more is known than their text. */
export type Supplement = {
  /** To the classifier: another recipe, or a voter. */
  readonly changes: Pick<Classifier, "recipe" | "runVoter">;
  readonly calibration: Calibration | Uncalibrated;
};

/** What a model that was trained with `--run` has besides, for the files that were run. */
export type Runs = Supplement & {
  /** Those that its programs ran in. */
  readonly environments: readonly string[];
  /** They were given a standard input. */
  readonly hadInputs: boolean;
};

/** Plain data: this is what a model file holds. */
export type Model = {
  readonly method: string;
  readonly seed: number;
  /** It also learned from disguised copies. */
  readonly hardened: boolean;
  readonly classifier: Classifier;
  /** In the learner's order. */
  readonly authors: readonly string[];
  readonly files: KnownFiles;
  readonly calibration: Calibration | Uncalibrated;
  /** Of a model that tells people's work from machines'. */
  readonly detector?: Detector;
  /** All else is of static features alone, so no use of a model has to run anything. */
  readonly runs?: Runs;
  /** Likewise, so no use of a model needs its encoder. No model has both this and `runs`. */
  readonly encoded?: Supplement & { readonly encoder: EncoderIdentity };
};
