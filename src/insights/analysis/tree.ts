import { type Language, wordList } from "../../syntax/language.ts";
import type { Span, SyntaxTree } from "../../syntax/parser.ts";

/** A node of a syntax tree. Comments are not among them. */
export interface Node extends Span {
  readonly type: string;
  readonly text: string;
  readonly parent?: Node;
  readonly children: readonly Node[];
  /** Its place among its parent's children. */
  readonly place: number;
}

/** A text and its syntax tree, linked for analyses that look up, down and sideways. */
export interface Code {
  readonly text: string;
  readonly language: Language;
  readonly root: Node;
  /** Parents before children, so in the order of their starts. */
  readonly nodes: readonly Node[];
  readonly comments: readonly Span[];
  /** Whether other files may use its names. */
  readonly isShared: boolean;
}

type Growing = Omit<Node, "children" | "end" | "text"> & { children: Node[]; end: number; text: string };

export function linkCode(text: string, language: Language, tree: SyntaxTree, isShared: boolean): Code {
  const all: (Growing | undefined)[] = [];
  const comments: Span[] = [];
  for (const [index, typeNumber] of tree.types.entries()) {
    const [type, start, end] = [tree.typeNames[typeNumber]!, tree.starts[index]!, tree.ends[index]!];
    const parent = all[tree.parents[index]!];
    if (language.comments.includes(type)) comments.push({ start, end });
    if (language.comments.includes(type) || type === "line_continuation" || (index > 0 && !parent)) {
      all.push(undefined);
      continue;
    }
    const place = parent?.children.length ?? 0;
    const node = { type, start, end, text: text.slice(start, end), parent, children: [], place };
    parent?.children.push(node);
    all.push(node);
  }
  const nodes = all.filter((node) => node !== undefined);
  // A Python block takes in the comments after its last statement.
  for (const node of nodes.toReversed()) {
    const last = node.children.at(-1);
    if (last && last.end < node.end && node.parent && node.type !== "string_content") {
      node.end = last.end;
      node.text = text.slice(node.start, node.end);
    }
  }
  return { text, language, root: nodes[0]!, nodes, comments, isShared };
}

/** The index of the first of the ordered spans that starts at or after `offset`. */
export function firstFrom(spans: readonly Span[], offset: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (spans[middle]!.start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Those of the ordered spans that start in `span`. */
export function startingIn<T extends Span>(spans: readonly T[], { start, end }: Span): T[] {
  return spans.slice(firstFrom(spans, start), firstFrom(spans, end));
}

export function countIn(spans: readonly Span[], { start, end }: Span): number {
  return firstFrom(spans, end) - firstFrom(spans, start);
}

/** The nodes that lie wholly in `span`. */
export function nodesIn({ nodes }: Code, span: Span): Node[] {
  return startingIn(nodes, span).filter(({ end }) => end <= span.end);
}

export function childOf(node: Node | undefined, ...types: string[]): Node | undefined {
  return node?.children.find(({ type }) => types.includes(type));
}

export function siblingOf(node: Node, offset: number): Node | undefined {
  return node.parent?.children[node.place + offset];
}

export function ancestorOf(node: Node, isWanted: (ancestor: Node) => boolean): Node | undefined {
  let ancestor = node.parent;
  while (ancestor && !isWanted(ancestor)) ancestor = ancestor.parent;
  return ancestor;
}

export function withoutParentheses(node: Node): Node {
  let inner = node;
  while (inner.type === "parenthesized_expression" && inner.children.length === 3) inner = inner.children[1]!;
  return inner;
}

export function groupedBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(wordList(words));
}
