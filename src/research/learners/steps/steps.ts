import { named } from "../../../core/named.ts";
import type { Task } from "../../../core/runtime.ts";
import { standardise } from "../../../style/learners/steps/standardise.ts";
import type { Step } from "../../../style/learners/steps/step.ts";
import { anovaSweep, sweepTask } from "./anova-sweep.ts";
import { dropConstant } from "./drop-constant.ts";
import { minMax } from "./min-max.ts";
import { svdTask, truncatedSvd } from "./truncated-svd.ts";
import { unitLength } from "./unit-length.ts";

export const steps: readonly Step[] = [
  dropConstant,
  standardise,
  minMax,
  unitLength,
  truncatedSvd,
  anovaSweep,
];

export const stepTasks: readonly Task<never, unknown>[] = [svdTask, sweepTask];

export function stepNamed(name: string): Step {
  return named("step", steps, name);
}
