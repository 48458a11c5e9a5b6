import type { Span } from "../../syntax/parser.ts";
import { childOf, type Node, siblingOf } from "../../syntax/tree.ts";
import { declaredName } from "./c/names.ts";
import { Role, type RoleTree } from "./roles.ts";

/** A function. Unit 0 is all the code outside functions. */
export interface Unit extends Span {
  readonly node: Node;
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
  /** The innermost unit of each node, by its index. */
  readonly ofNode: Int32Array;
}

const LONGEST_NAME = 200;

function ownName(tree: RoleTree, node: Node): Span | undefined {
  if (tree.is(node, Role.lambda | Role.arrowFunction)) return undefined;
  if (tree.is(node, Role.initialiser)) return node.children[0];
  if (tree.language.dialect.preprocessed) return declaredName(tree, node);
  const keyword = node.children.find((child) => tree.is(child, Role.namingKeyword));
  if (keyword?.type === "operator")
    return { start: keyword.start, end: (siblingOf(keyword, 1) ?? keyword).end };
  return keyword ?? node.children.findLast((child) => tree.is(child, Role.name));
}

/** The variable or field that a nameless function is kept in. */
function boundName(tree: RoleTree, node: Node): Span | undefined {
  const holder = node.parent!.type === "expression_list" ? node.parent!.parent! : node.parent!;
  if (!tree.is(holder, Role.binding)) return undefined;
  const name = holder.children.find(({ type }) => type.endsWith("identifier")) ?? holder.children[0];
  return name === node ? undefined : name;
}

function hasBody(tree: RoleTree, node: Node): boolean {
  return tree.is(node, Role.arrowFunction) || node.children.some((child) => tree.is(child, Role.body));
}

export function findUnits(tree: RoleTree): Units {
  const { text, nodes, language } = tree;
  const all: Unit[] = [
    { node: tree.root, name: "", nameStart: -1, start: 0, end: text.length, outer: -1, isMember: false },
  ];
  const ofNode = new Int32Array(nodes.length);
  const inClass = new Uint8Array(nodes.length);
  for (const node of nodes) {
    const { parent, index, start, end } = node;
    if (!parent) continue;
    const outer = ofNode[parent.index]!;
    ofNode[index] = outer;
    const isMember =
      tree.is(node, Role.class) || (inClass[parent.index] === 1 && all[outer]!.node !== parent);
    inClass[index] = Number(isMember);
    const isUnit = tree.is(node, Role.function)
      ? hasBody(tree, node)
      : tree.is(node, Role.lambda) && outer === 0 && !language.metrics.hasScripts;
    if (!isUnit) continue;
    const span = ownName(tree, node) ?? boundName(tree, node);
    // In C, what has no parameter list is a misread class or namespace.
    if (language.dialect.preprocessed && !span && tree.is(node, Role.function)) continue;
    const written = span && text.slice(span.start, Math.min(span.end, span.start + LONGEST_NAME));
    const name = written?.replace(/\s+/g, " ").replace(/^(operator [^(]+)\(.*/, "$1") || "(anonymous)";
    ofNode[index] = all.length;
    all.push({ node, name, nameStart: span?.start ?? start, start, end, outer, isMember });
  }
  return { all, ofNode };
}

function onlyDeclares(tree: RoleTree, statement: Node): boolean {
  let node: Node | undefined = statement;
  while (node && tree.is(node, Role.wrapper)) {
    if (childOf(node, "from")) return true;
    node = node.children.findLast(({ type }) => type !== ";");
  }
  return tree.is(node, Role.declaration | Role.function | Role.comment) || node?.type === ";";
}

/** A script's own statements, which together count as one function. */
export function topLevelStatements(tree: RoleTree): Node[] {
  return tree.language.metrics.hasScripts
    ? tree.root.children.filter((node) => !onlyDeclares(tree, node))
    : [];
}
