import type { Task } from "../../core/runtime.ts";
import { fitLogisticTask } from "../../style/learners/logistic/logistic.ts";
import { shardLossTask } from "../../style/learners/logistic/logistic-loss.ts";
import { fitGaussiansTask } from "./bayes/gaussian.ts";
import { fitMultinomialsTask } from "./bayes/multinomial.ts";
import { separateFromRestTask } from "./margins/one-vs-rest.ts";
import { separatePairsTask } from "./margins/pairs.ts";
import { embedTask } from "./networks/matcher/gallery.ts";
import { pretrainTask } from "./networks/matcher/pretraining.ts";
import { trainMatcherTask } from "./networks/matcher/training.ts";
import { trainPerceptronTask } from "./networks/perceptron-training.ts";
import { sweepTask } from "./steps/anova-sweep.ts";
import { svdTask } from "./steps/truncated-svd.ts";
import { binTask } from "./trees/binning.ts";
import { c45Task } from "./trees/c45/c45.ts";
import { growTask } from "./trees/forest.ts";
import { importanceTask } from "./trees/importance.ts";

/** The work that the learners and steps send to threads. */
export const learnerTasks: readonly Task<never, unknown>[] = [
  binTask,
  growTask,
  importanceTask,
  c45Task,
  separateFromRestTask,
  separatePairsTask,
  fitGaussiansTask,
  fitMultinomialsTask,
  fitLogisticTask,
  shardLossTask,
  trainPerceptronTask,
  pretrainTask,
  trainMatcherTask,
  embedTask,
  svdTask,
  sweepTask,
];
