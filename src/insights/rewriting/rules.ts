import type { Rule } from "./rule.ts";
import { booleanReturn, negatedComparison, redundantComparison } from "./rules/booleans.ts";
import { guardClause } from "./rules/guard-clause.ts";
import { emptyElse, idleStatement } from "./rules/idle.ts";
import { needlessElse } from "./rules/needless-else.ts";
import { collapsibleElse, collapsibleIf } from "./rules/nesting.ts";
import { unreachable, unused } from "./rules/unused.ts";

/** In order of preference: a rule is tried only when none above it applies. */
export const rules: readonly Rule[] = [
  unused,
  unreachable,
  emptyElse,
  idleStatement,
  redundantComparison,
  negatedComparison,
  booleanReturn,
  collapsibleIf,
  guardClause,
  needlessElse,
  collapsibleElse,
];
