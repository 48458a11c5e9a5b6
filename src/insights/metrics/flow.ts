import { type Node, siblingOf } from "../../syntax/tree.ts";
import { isDecision, shortCircuitAt } from "./decisions.ts";
import { Role, type RoleTree } from "./roles.ts";
import type { Units } from "./units.ts";

/** The control flow of one unit, without the functions in it. */
export interface Flow {
  decisions: number;
  /** The most loops, branches, switches and handlers that stand within one another. */
  nesting: number;
  cognitive: number;
  /** How many of its parts cost more when they are nested. */
  structures: number;
  /** Sonar's nesting level at the place where the unit stands. */
  level: number;
}

const CONTROLS: number = Role.branch | Role.loop | Role.switch | Role.handler;
/** A body follows these tokens, even where the grammar takes it for an expression. */
const BEFORE_BODY: ReadonlySet<string | undefined> = new Set([")", "else", "do"]);

function isElseIf(tree: RoleTree, node: Node): boolean {
  return (
    tree.is(node, Role.elseIf) || (tree.is(node, Role.branch) && tree.nodes[node.index - 1]!.type === "else")
  );
}

/** Whether a node is nested in the loop, branch, switch or handler that holds it, as a condition is not. */
function isBody(tree: RoleTree, node: Node, parent: Node): boolean {
  // An `else` with a node of its own passes the nesting of its branch or loop on to its body.
  const control = parent.type === "else_clause" ? parent.parent : parent;
  return (
    tree.is(control, CONTROLS) &&
    (tree.is(node, Role.statement) || BEFORE_BODY.has(siblingOf(node, -1)?.type))
  );
}

function jumpsToLabel(tree: RoleTree, { children }: Node): boolean {
  return children[0]?.type === "goto" || tree.is(children[1], Role.label);
}

/** Returns the first of each run of like logical operators. Brackets do not end a run, but a negation does. */
function logicalRuns(tree: RoleTree, operators: readonly Node[]): Node[] {
  const expressions = new Set(operators.map(({ parent }) => parent!));
  const outermost = new Map<Node | undefined, Node>();
  for (const expression of [...expressions].sort((a, b) => a.index - b.index)) {
    let outer = expression.parent;
    while (outer?.type === "parenthesized_expression") outer = outer.parent;
    outermost.set(expression, outermost.get(outer) ?? expression);
  }
  const latest = new Map<Node, string | undefined>();
  return operators.filter((operator) => {
    const whole = outermost.get(operator.parent)!;
    const [before, kind] = [latest.get(whole), shortCircuitAt(tree, operator)];
    latest.set(whole, kind);
    return kind !== before;
  });
}

/** Cyclomatic and cognitive complexity and nesting, for each unit. Recursion is not yet counted. */
export function flowsOf(tree: RoleTree, { all, ofNode }: Units): Flow[] {
  const flows = all.map((): Flow => ({ decisions: 0, nesting: 0, cognitive: 0, structures: 0, level: 0 }));
  const levels = new Int32Array(tree.nodes.length);
  const depths = new Int32Array(tree.nodes.length);
  const operators: Node[] = [];
  for (let at = 1; at < tree.nodes.length; at++) {
    const node = tree.nodes[at]!;
    const parent = node.parent!;
    // The condition of an `#if` is settled before the program runs.
    if (node.place === 1 && tree.is(parent, Role.directive)) {
      at = node.last;
      continue;
    }
    const flow = flows[ofNode[at]!]!;
    const elseIf = isElseIf(tree, node);
    const isNested = !elseIf && isBody(tree, node, parent);
    const inExpression =
      (tree.is(parent, Role.lambda) && all[ofNode[parent.index]!]!.node !== parent) ||
      tree.is(parent, Role.ternary);
    levels[at] = levels[parent.index]! + Number(isNested || inExpression);
    depths[at] = depths[parent.index]! + Number(isNested);
    if (ofNode[at] !== ofNode[parent.index]) {
      flow.level = levels[at]!;
      levels[at] = depths[at] = 0;
    }

    if (isDecision(tree, node)) {
      flow.decisions++;
      const kind = shortCircuitAt(tree, node);
      if (kind === "and" || kind === "or") operators.push(node);
    }
    if (tree.is(node, CONTROLS)) flow.nesting = Math.max(flow.nesting, depths[at]! + 1);
    // The `else` of an `else if` is counted, and its `if` is not.
    if (tree.is(node, CONTROLS | Role.ternary) && !elseIf) {
      flow.cognitive += 1 + levels[at]!;
      flow.structures++;
    } else if (tree.is(node, Role.jump)) flow.cognitive += Number(jumpsToLabel(tree, node));
    else if (node.type === "else" || node.type === "elif")
      flow.cognitive += Number(!tree.is(parent, Role.ternary | Role.arm));
  }
  for (const { index } of logicalRuns(tree, operators)) flows[ofNode[index]!]!.cognitive++;
  return flows;
}
