import type { Task } from "../../../core/runtime.ts";
import type { Estimator } from "../../../style/learners/estimator.ts";
import { fitGaussiansTask, gaussianBayes } from "./gaussian.ts";
import { fitMultinomialsTask, multinomialBayes } from "./multinomial.ts";

export const bayesEstimators: readonly Estimator[] = [gaussianBayes, multinomialBayes];

export const bayesTasks: readonly Task<never, unknown>[] = [fitGaussiansTask, fitMultinomialsTask];
