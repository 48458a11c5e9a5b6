import { emptyBranch, identicalBranches, needlessElse, returnedCondition } from "./branches.ts";
import { mergeableIf, redundantTest } from "./conditions.ts";
import { debuggingOutput } from "./debugging.ts";
import { commentedOutCode } from "./disabled-code.ts";
import { longExpression, redundantComparison } from "./expressions.ts";
import { repeatedBlock } from "./repeats.ts";
import type { Rule } from "./rule.ts";
import { complexFunction, deepNesting, longFunction, tangledFunction, unexplainedFunction } from "./shape.ts";
import { unreachableCode, unusedRules } from "./unused.ts";

export const rules: readonly Rule[] = [
  deepNesting,
  complexFunction,
  tangledFunction,
  longFunction,
  repeatedBlock,
  longExpression,
  unreachableCode,
  ...unusedRules,
  debuggingOutput,
  commentedOutCode,
  identicalBranches,
  emptyBranch,
  redundantTest,
  redundantComparison,
  returnedCondition,
  needlessElse,
  mergeableIf,
  unexplainedFunction,
];

export function ruleNamed(name: string): Rule {
  return rules.find((rule) => rule.name === name)!;
}
