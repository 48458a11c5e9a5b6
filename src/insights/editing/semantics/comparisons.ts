import type { Node } from "../../../syntax/tree.ts";
import type { ComparisonParts } from "../semantics.ts";

/** `<` and `>=` are opposites only for values that are totally ordered, such as integers. */
export const OPPOSITES: Readonly<Record<string, string>> = {
  "==": "!=",
  "!=": "==",
  "<": ">=",
  ">=": "<",
  ">": "<=",
  "<=": ">",
};

/** The comparison's text with another operator, spaced as it was. */
export function withOperator({ text, start }: Node, { operator }: ComparisonParts, other: string): string {
  const before = text.slice(0, operator.start - start);
  const after = text.slice(operator.end - start);
  const gap = (side: string): string => (/^\w/.test(other) && side !== " " ? " " : "");
  return before + gap(before.at(-1)!) + other + gap(after[0]!) + after;
}
