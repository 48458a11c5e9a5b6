import type { Node } from "../../syntax/tree.ts";

/** One arm of a conditional. */
export interface Branch {
  /** Its first word: `if`, `elif` or `else`. */
  readonly keyword: Node;
  /** Without its parentheses. Missing for the final `else`. */
  readonly condition?: Node;
  /** A block, or a lone statement. */
  readonly body: Node;
}

/** An `if` with all its `else if`s and its `else`. */
export interface Conditional {
  readonly node: Node;
  readonly branches: readonly Branch[];
}

export interface Comparison {
  readonly left: Node;
  readonly operator: Node;
  readonly right: Node;
}

/** What can be said and written of conditions. */
export interface Logic {
  /** Whether `not` and `and` can be put to the expression, with their usual meanings. */
  admits(expression: Node): boolean;
  /** Whether its value is always true or false, and not merely counts as such. */
  isBoolean(expression: Node): boolean;
  literalOf(expression: Node): boolean | undefined;
  /** The comparison that is true just when this one is false, if there surely is one. */
  opposite(expression: Node): string | undefined;
  /** It binds at least as tightly as `not` or a comparison. */
  negation(expression: Node): string;
  both(first: Node, second: Node): string;
  /** What `not` is applied to, if the expression is a negation. */
  negatedIn(expression: Node): Node | undefined;
  comparisonOf(expression: Node): Comparison | undefined;
  /** The parts of `c ? a : b`, in that order. */
  choiceOf(expression: Node): readonly [Node, Node, Node] | undefined;
  /** Whether a plain truth value can stand in its place with no change of type that matters. */
  isTested(expression: Node): boolean;
  /** The expression, or its negation, as what `statement` returns in place of true or false. */
  returned(statement: Node, expression: Node, isNegated: boolean): string | undefined;
  /** The truth value that a statement returns, if it is a literal one. */
  returnedBy(statement: Node): boolean | undefined;
}

/** What the rules need to know of one file's statements. Whatever it says yes to is safe. */
export interface Dialect {
  readonly hasBraces: boolean;
  /** Only those that are just what the tree shows. */
  readonly conditionals: readonly Conditional[];
  readonly logic: Logic;
  isBlock(node: Node): boolean;
  /** Whether statements can be added beside those in it. */
  isSequence(node: Node): boolean;
  statementsOf(body: Node): readonly Node[];
  isPlain(statement: Node): boolean;
  jumps(body: Node): boolean;
  /** The statement that does just what reaching the end of this block does. */
  exitOf(block: Node): "return" | "continue" | undefined;
  /** Whether the statements of `body` can follow `statement` in its block, and every name keep its meaning. */
  canLift(body: Node, statement: Node): boolean;
}
