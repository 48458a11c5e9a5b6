import { named } from "../../../core/named.ts";
import { standardise } from "../../../style/learners/steps/standardise.ts";
import type { Step } from "../../../style/learners/steps/step.ts";
import { anovaSweep } from "./anova-sweep.ts";
import { dropConstant } from "./drop-constant.ts";
import { minMax } from "./min-max.ts";
import { truncatedSvd } from "./truncated-svd.ts";
import { unitLength } from "./unit-length.ts";

export const steps: readonly Step[] = [
  dropConstant,
  standardise,
  minMax,
  unitLength,
  truncatedSvd,
  anovaSweep,
];

export function stepNamed(name: string): Step {
  return named("step", steps, name);
}
