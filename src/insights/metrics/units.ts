import type { Span } from "../../syntax/parser.ts";
import { isDocstring } from "./mask.ts";
import type { Nodes } from "./nodes.ts";
import { Role, type Rules } from "./rules.ts";

/** A function, or as unit 0 all that is outside any. */
export interface Unit extends Span {
  readonly node: number;
  readonly name: string;
  /** Where its name stands, or else its start. */
  readonly nameStart: number;
  /** The unit around it. */
  readonly outer: number;
  /** It can be called only through a receiver. */
  readonly isMember: boolean;
}

export interface Units {
  /** In source order. */
  readonly all: readonly Unit[];
  /** The innermost unit of each node. */
  readonly ofNode: Int32Array;
}

const LONGEST_NAME = 200;
const DECLARATOR: RegExp = /_declarator$|^qualified_identifier$/;

/** C wraps a function's name in the parts of its type. */
function declaredName(nodes: Nodes, definition: number): number | undefined {
  // The last, as a return type may be qualified too.
  const inner = (node: number): number | undefined =>
    nodes
      .children(node)
      .findLast((child) => nodes.is(child, Role.name) || DECLARATOR.test(nodes.type(child)));
  let name: number | undefined;
  for (let node = inner(definition); node !== undefined; node = inner(node)) {
    if (nodes.type(node) === "operator_cast") return node;
    if (nodes.is(node, Role.name)) name = node + 1;
  }
  return name;
}

function ownName(nodes: Nodes, node: number, rules: Rules): Span | undefined {
  if (nodes.is(node, Role.lambda | Role.arrowFunction)) return undefined;
  if (nodes.is(node, Role.initialiser)) return { start: nodes.starts[node + 1]!, end: nodes.ends[node + 1]! };
  const children = nodes.children(node);
  const word = children.find((child) => nodes.is(child, Role.namingKeyword));
  const name = rules.preprocessed
    ? declaredName(nodes, node)
    : (word ?? children.findLast((child) => nodes.is(child, Role.name)));
  if (name === undefined) return undefined;
  return { start: nodes.starts[name]!, end: nodes.ends[nodes.type(name) === "operator" ? name + 1 : name]! };
}

function boundName(nodes: Nodes, node: number): Span | undefined {
  const listed = nodes.type(nodes.parents[node]!) === "expression_list";
  const parent = nodes.parents[listed ? nodes.parents[node]! : node]!;
  if (!nodes.is(parent, Role.binding)) return undefined;
  const siblings = nodes.children(parent);
  const name = siblings.find((child) => /identifier$/.test(nodes.type(child))) ?? siblings[0]!;
  return name === node ? undefined : { start: nodes.starts[name]!, end: nodes.ends[name]! };
}

function hasBody(nodes: Nodes, node: number): boolean {
  return (
    nodes.is(node, Role.arrowFunction) || nodes.children(node).some((child) => nodes.is(child, Role.body))
  );
}

export function findUnits(text: string, nodes: Nodes, rules: Rules): Units {
  const all: Unit[] = [
    { node: 0, name: "", nameStart: -1, start: 0, end: text.length, outer: -1, isMember: false },
  ];
  const ofNode = new Int32Array(nodes.count);
  const inClass = new Uint8Array(nodes.count);
  for (let node = 1; node < nodes.count; node++) {
    const parent = nodes.parents[node]!;
    const outer = ofNode[parent]!;
    ofNode[node] = outer;
    inClass[node] = Number(
      nodes.is(node, Role.class) || (inClass[parent] === 1 && all[outer]!.node !== parent),
    );
    const isUnit = nodes.is(node, Role.function)
      ? hasBody(nodes, node)
      : nodes.is(node, Role.lambda) && outer === 0 && !rules.hasScripts;
    if (!isUnit) continue;
    const span = ownName(nodes, node, rules) ?? boundName(nodes, node);
    // In C, what has no parameter list is a misread class or namespace.
    if (rules.preprocessed && !span && nodes.is(node, Role.function)) continue;
    const name = span && text.slice(span.start, Math.min(span.end, span.start + LONGEST_NAME));
    ofNode[node] = all.length;
    all.push({
      node,
      name: name?.replace(/\s+/g, " ").replace(/^(operator [^(]+)\(.*/, "$1") || "(anonymous)",
      nameStart: span?.start ?? nodes.starts[node]!,
      start: nodes.starts[node]!,
      end: nodes.ends[node]!,
      outer,
      isMember: inClass[node] === 1,
    });
  }
  return { all, ofNode };
}

function onlyDeclares(nodes: Nodes, statement: number, rules: Rules): boolean {
  let node = statement;
  while (nodes.is(node, Role.wrapper)) {
    const parts = nodes
      .children(node)
      .filter((child) => nodes.type(child) !== ";" && !nodes.is(child, Role.comment));
    if (parts.some((part) => nodes.type(part) === "from")) return true;
    node = parts.at(-1) ?? -1;
  }
  return (
    nodes.is(node, Role.declaration | Role.function | Role.comment) ||
    nodes.type(node) === ";" ||
    isDocstring(nodes, node, rules)
  );
}

/** A script's own statements, which together count as one function. */
export function topLevelStatements(nodes: Nodes, rules: Rules): Span[] {
  return (rules.hasScripts ? nodes.children(0) : [])
    .filter((node) => !onlyDeclares(nodes, node, rules))
    .map((node) => ({ start: nodes.starts[node]!, end: nodes.ends[node]! }));
}
