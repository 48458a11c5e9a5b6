import type { Task } from "../../../core/runtime.ts";
import type { Estimator } from "../../../style/learners/estimator.ts";
import { linearSvm } from "./linear-svm.ts";
import { separateFromRestTask } from "./one-vs-rest.ts";
import { separatePairsTask } from "./pairs.ts";
import { rbfSvm } from "./rbf-svm.ts";

export const marginEstimators: readonly Estimator[] = [linearSvm, rbfSvm];

export const marginTasks: readonly Task<never, unknown>[] = [separateFromRestTask, separatePairsTask];
