import type { Task } from "../../../core/runtime.ts";
import type { Estimator } from "../../../style/learners/estimator.ts";
import { fitLogisticTask, logisticRegression } from "../../../style/learners/logistic/logistic.ts";
import { shardLossTask } from "../../../style/learners/logistic/logistic-loss.ts";
import { embedTask } from "./matcher/gallery.ts";
import { pretrainTask } from "./matcher/pretraining.ts";
import { trainMatcherTask } from "./matcher/training.ts";
import { multilayerPerceptron } from "./perceptron.ts";
import { trainPerceptronTask } from "./perceptron-training.ts";

export const networkEstimators: readonly Estimator[] = [logisticRegression, multilayerPerceptron];

export const networkTasks: readonly Task<never, unknown>[] = [
  fitLogisticTask,
  shardLossTask,
  trainPerceptronTask,
  pretrainTask,
  trainMatcherTask,
  embedTask,
];
