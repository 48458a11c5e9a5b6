import type { Task } from "../../../core/runtime.ts";
import type { Estimator } from "../../../style/learners/estimator.ts";
import { binTask } from "./binning.ts";
import { c45, c45Task } from "./c45/c45.ts";
import { extraTrees, growTask, randomForest } from "./forest.ts";
import { importanceTask } from "./importance.ts";

export const treeEstimators: readonly Estimator[] = [randomForest, extraTrees, c45];

export const treeTasks: readonly Task<never, unknown>[] = [binTask, growTask, importanceTask, c45Task];
