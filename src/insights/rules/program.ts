import type { Language } from "../../syntax/language.ts";
import type { Parse, Span } from "../../syntax/parser.ts";
import { maskPreprocessed } from "../metrics/mask.ts";
import { preprocessedTree } from "../metrics/preprocess.ts";
import { rulesOf } from "../metrics/rules.ts";

export interface Node extends Span {
  readonly type: string;
  readonly parent?: Node;
  /** Without comments, so that no rule's finding depends on them by accident. */
  readonly children: Node[];
  /** Its place among its parent's children. */
  readonly place: number;
  /** Its place in `Program.nodes`, and that of its last descendant. */
  readonly index: number;
  last: number;
  /** The parser failed somewhere in it. */
  broken: boolean;
}

/** How many of the sorted values are at most `value`. */
export function countUpTo(sorted: readonly number[], value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (sorted[middle]! <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}

function nodesOf(parse: Parse): Node[] {
  const { typeNames, types, parents, starts, ends } = parse.tree();
  const commentEnds = new Map(parse.comments().map(({ start, end }) => [start, end]));
  const nodes: Node[] = [];
  const kept: (Node | undefined)[] = [];
  for (let at = 0; at < types.length; at++) {
    const [type, start, end] = [typeNames[types[at]!]!, starts[at]!, ends[at]!];
    const parent = kept[parents[at]!];
    if (at > 0 && (!parent || (commentEnds.get(start) === end && type !== "block"))) continue;
    // A leaf of no width is a token that the parser had to make up.
    const broken = parse.hasErrors && (type === "ERROR" || start === end);
    const [index, place] = [nodes.length, parent?.children.length ?? 0];
    const node: Node = { type, start, end, parent, children: [], place, index, last: index, broken };
    parent?.children.push(node);
    nodes.push(node);
    kept[at] = node;
  }
  for (const { parent, last, broken } of nodes.toReversed()) {
    if (!parent) continue;
    parent.last = Math.max(parent.last, last);
    parent.broken ||= broken;
  }
  return nodes;
}

/** A parsed file, as the rules read it. Nothing here recurses, so depth costs nothing. */
export class Program {
  readonly text: string;
  readonly language: Language;
  readonly parse: Parse;
  /** Whether other files may use its names. */
  readonly isShared: boolean;
  /** Parents before children. */
  readonly nodes: readonly Node[];
  private readonly byType = new Map<string, Node[]>();
  private readonly lineStarts: number[] = [0];
  private readonly linesWithCode: number[] = [];

  private expanded?: Program;

  constructor(text: string, language: Language, parse: Parse, isShared: boolean) {
    this.isShared = isShared;
    this.text = text;
    this.language = language;
    this.parse = parse;
    this.nodes = nodesOf(parse);
    for (const { index } of text.matchAll(/\n/g)) this.lineStarts.push(index + 1);
    for (const node of this.nodes) {
      const ofType = this.byType.get(node.type);
      if (ofType) ofType.push(node);
      else this.byType.set(node.type, [node]);
      if (node.children.length > 0 || !node.parent || node.type === "block" || node.type === "\n") continue;
      const line = this.lineOf(node.start);
      if (line !== this.linesWithCode.at(-1)) this.linesWithCode.push(line);
    }
  }

  /** With loop macros as loops, and so on. Its shape is the one that the author meant; its nodes' text is not. */
  get asMeant(): Program {
    if (!this.expanded) {
      const { text, language, parse } = this;
      const rules = rulesOf(language);
      const meant = rules.preprocessed
        ? preprocessedTree(
            text,
            maskPreprocessed(text),
            rules,
            (mended) => parse.outline(mended, () => true),
            parse,
          )
        : undefined;
      this.expanded =
        meant && meant.tree !== parse.tree()
          ? new Program(
              text,
              language,
              { ...parse, hasErrors: meant.hasErrors, tree: () => meant.tree },
              this.isShared,
            )
          : this;
    }
    return this.expanded;
  }

  /** In source order. */
  all(types: Iterable<string>): Node[] {
    return [...types].flatMap((type) => this.byType.get(type) ?? []).sort((a, b) => a.index - b.index);
  }

  /** The node and all its descendants. */
  within({ index, last }: Node): Node[] {
    return this.nodes.slice(index, last + 1);
  }

  /** For each node, a value that follows from its parent's. */
  inherited<T>(atRoot: T, next: (node: Node, parents: T) => T): T[] {
    const values: T[] = [];
    for (const node of this.nodes) values.push(node.parent ? next(node, values[node.parent.index]!) : atRoot);
    return values;
  }

  textOf({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** From 1. */
  lineOf(offset: number): number {
    return countUpTo(this.lineStarts, offset);
  }

  lastLineOf({ start, end }: Span): number {
    return this.lineOf(Math.max(start, end - 1));
  }

  /** Blank lines and comments count for nothing. */
  codeLinesIn(span: Span): number {
    const before = countUpTo(this.linesWithCode, this.lineOf(span.start) - 1);
    return countUpTo(this.linesWithCode, this.lastLineOf(span)) - before;
  }

  /** Token for token, whatever the spacing. */
  areAlike(one: Node, other: Node): boolean {
    if (one.last - one.index !== other.last - other.index) return false;
    for (let step = 0; step <= one.last - one.index; step++) {
      const [a, b] = [this.nodes[one.index + step]!, this.nodes[other.index + step]!];
      if (a.type !== b.type || a.children.length !== b.children.length) return false;
      const isText = a.children.length === 0 || this.language.structure.strings.includes(a.type);
      if (isText && this.textOf(a) !== this.textOf(b)) return false;
    }
    return true;
  }
}
