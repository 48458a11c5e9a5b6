import { hashText, mix } from "../../../core/hash.ts";
import { countUpTo } from "../../../core/lists.ts";
import { someOf } from "../../../core/wording.ts";
import type { Span } from "../../../syntax/parser.ts";
import type { Node } from "../../../syntax/tree.ts";
import { statementLists } from "../../analysis/grammar.ts";
import type { ProgramTree } from "../../analysis/program.ts";
import { inlineCode } from "../../analysis/quoting.ts";
import type { Finding, Rule } from "../rule.ts";

/** A block smaller than this is easier to read twice than to look up in a function. */
const LEAST = { tokens: 40, lines: 3 };
/** Each difference between two copies becomes a parameter. */
const MOST_DIFFERENCES = 3;
/** Bounds the work where many runs have one shape. */
const MOST_TRIED = 8;
const VALUE: RegExp = /^(identifier|integer|float|number|true|false)$|_literal$/;
/** Lists of declarations always look alike, so these statements are left out. */
const NOT_A_STEP: RegExp =
  /^(preproc_|import|using_|use_decl|package_|type_def|alias_|case_|struct_|class_|interface_|enum_|template_|type_|impl_|export_|mod_|namespace_)/;

/** A program's tokens, where a string counts as one. `shapes[i]` hashes token `i` with its name or value left out. */
interface Tokens {
  readonly nodes: Node[];
  readonly indices: number[];
  readonly shapes: number[];
}

function tokensOf({ nodes, text }: ProgramTree): Tokens {
  const tokens: Tokens = { nodes: [], indices: [], shapes: [] };
  for (let at = 1; at < nodes.length; at++) {
    const node = nodes[at]!;
    const isString = node.is("strings");
    if (node.children.length > 0 && !isString) continue;
    at = node.last;
    const shape = isString || VALUE.test(node.type) ? 0 : hashText(text, node.start, node.end);
    tokens.nodes.push(node);
    tokens.indices.push(node.index);
    tokens.shapes.push(shape);
  }
  return tokens;
}

interface Statement extends Span {
  readonly node: Node;
  /** Its tokens, from `from` up to `to`. */
  readonly from: number;
  readonly to: number;
  readonly shape: number;
  next?: Statement;
}

function statementsIn(program: ProgramTree, { nodes, indices, shapes }: Tokens): Statement[] {
  const shapeOf = new Int32Array(program.nodes.length);
  for (const [at, { index }] of nodes.entries()) shapeOf[index] = mix(shapes[at]!, 1);
  for (const { index, children } of program.nodes.toReversed())
    shapeOf[index] ||= children.reduce((shape, each) => mix(shape, shapeOf[each.index]!), 2);
  return statementLists(program)
    .flatMap((list) => {
      const statements = list.map((node): Statement | undefined => {
        if (node.broken || NOT_A_STEP.test(node.type)) return undefined;
        const [from, to] = [countUpTo(indices, node.index - 1), countUpTo(indices, node.last)];
        return {
          node,
          start: node.start,
          end: nodes[to - 1]?.end ?? node.end,
          from,
          to,
          shape: shapeOf[node.index]!,
        };
      });
      for (const [at, statement] of statements.entries()) if (statement) statement.next = statements[at + 1];
      return statements.filter((each) => each !== undefined);
    })
    .sort((a, b) => a.node.index - b.node.index);
}

/** The shape of the shortest run from here that is long enough to matter. */
function openingOf(first: Statement): number | undefined {
  let shape = 0;
  for (let each: Statement | undefined = first; each; each = each.next) {
    shape = mix(shape, each.shape);
    if (each.to - first.from >= LEAST.tokens) return shape;
  }
  return undefined;
}

interface Match {
  readonly original: Statement;
  readonly lasts: readonly [original: Statement, copy: Statement];
  readonly differences: readonly string[];
}

/** The longest runs from two statements that one function with a few parameters could replace. The first ends by token `limit`. */
function matchFrom(
  original: Statement,
  copy: Statement,
  limit: number,
  { nodes }: Tokens,
): Match | undefined {
  const differences = new Set<string>();
  let match: Match | undefined;
  let holdsBlock = false;
  let [one, other]: (Statement | undefined)[] = [original, copy];
  for (
    ;
    one && other && one.shape === other.shape && one.to <= limit;
    [one, other] = [one.next, other.next]
  ) {
    for (let step = 0; step < one.to - one.from; step++) {
      const [a, b] = [nodes[one.from + step]!, nodes[other.from + step]!];
      holdsBlock ||= /^(if|for|while|foreach|switch|match|try)$/.test(a.type);
      const [was, is] = [a.text, b.text];
      if (was !== is) differences.add(`${inlineCode(was)} to ${inlineCode(is)}`);
      if (differences.size > MOST_DIFFERENCES) return match;
    }
    // `a = b` is like `c = d` by chance.
    if (one === original && one.to - one.from <= 4 && differences.size > 1) return undefined;
    // Plain statements that only look alike are usually a table of settings.
    const isCopy = holdsBlock || differences.size <= 1;
    if (isCopy && one.to - original.from >= LEAST.tokens)
      match = { original, lasts: [one, other], differences: [...differences] };
  }
  return match;
}

function findingOf(first: Match, copies: readonly Span[], program: ProgramTree): Finding {
  const at = { start: first.original.start, end: first.lasts[0].end };
  const lines = (span: Span): string => `${program.lineOf(span.start)}–${program.lastLineOf(span)}`;
  const { differences } = first;
  const isFunction = first.original.node.is("functions");
  const remedy = isFunction ? "Keep one function" : "Write them once, as a function or a loop";
  const changes =
    differences.length === 0
      ? `. ${remedy}, so that a fix has to be made only once.`
      : `, with small changes (${differences.join(", ")}). ${remedy}, and pass in what differs.`;
  const times = copies.length > 1 ? ` in ${copies.length} more places,` : "";
  return {
    at,
    also: copies,
    message: `These lines are repeated${times} at lines ${someOf(copies.map(lines), 4)}${changes}`,
    severity: Math.sqrt(((first.lasts[0].to - first.original.from) * copies.length) / (1.5 * LEAST.tokens)),
  };
}

export const repeatedBlock: Rule = {
  name: "repeated-block",
  advice: {
    title: "Repeated code",
    description:
      "The same statements recur with at most three names or values changed, so a fix has to be made in each copy.",
    remedy: "Write them once, in a function or a loop, and pass in what differs.",
    worth: 6,
    causes: ["volume", "lines", "difficulty"],
  },
  find(program) {
    const tokens = tokensOf(program);
    const earlier = new Map<number, Statement[]>();
    const repeats = new Map<Statement, { first: Match; copies: Span[] }>();
    // A block with a copy already does not grow to take that copy in.
    const endOf = (original: Statement): number | undefined => repeats.get(original)?.first.lasts[0].to;
    let reported = 0;
    for (const statement of statementsIn(program, tokens)) {
      const opening = statement.from < reported ? undefined : openingOf(statement);
      if (opening === undefined) continue;
      const alike = earlier.get(opening) ?? [];
      const match = alike
        .map((each) => matchFrom(each, statement, endOf(each) ?? statement.from, tokens))
        .find(Boolean);
      const copy = match && { start: statement.start, end: match.lasts[1].end };
      if (!match || !copy || program.codeLinesIn(copy) < LEAST.lines) {
        earlier.set(opening, [...alike.slice(1 - MOST_TRIED), statement]);
        continue;
      }
      reported = match.lasts[1].to;
      const repeat = repeats.get(match.original) ?? { first: match, copies: [] };
      // What all the copies share is the shortest of the matches.
      if (match.lasts[0].to < repeat.first.lasts[0].to) repeat.first = match;
      repeat.copies.push(copy);
      repeats.set(match.original, repeat);
    }
    return [...repeats.values()].map(({ first, copies }) => findingOf(first, copies, program));
  },
};
