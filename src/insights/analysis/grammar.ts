import { type NodeTypes, typesOf, wordList } from "../../syntax/language.ts";
import { languages } from "../../syntax/languages.ts";
import { childOf, type Node, siblingOf } from "../../syntax/tree.ts";
import type { ProgramTree } from "../analysis/program.ts";

// The grammars mostly agree on these names, and none uses another's name for something else.

function types(text: string): ReadonlySet<string> {
  return new Set(wordList(text));
}

function inAnyLanguage(...roles: (keyof NodeTypes)[]): ReadonlySet<string> {
  return new Set(languages.flatMap((language) => typesOf(language, ...roles)));
}

export const IFS = inAnyLanguage("branches");
export const LOOPS = inAnyLanguage("loops", "doLoops");
export const SWITCHES = inAnyLanguage("switches");
export const BLOCKS = inAnyLanguage("blocks", "statementLists");
export const CASES = inAnyLanguage("cases");
export const LAMBDAS = inAnyLanguage("lambdas");
export const TERNARIES = inAnyLanguage("ternaries");
export const BINARIES = inAnyLanguage("binaries");
export const CALLS = inAnyLanguage("calls");
export const HANDLERS = inAnyLanguage("handlers");

const PUNCTUATION = types("{ } ( ) ; : , empty_statement");
const JUMP: RegExp = /^(return|break|continue|throw|raise|goto)_(statement|expression)$/;

/** A step that a function or a script takes, its declarations included. */
export function isStatement({ type, parent, children }: Node): boolean {
  if (type.endsWith("declaration")) return BLOCKS.has(parent!.type);
  return (
    type.endsWith("_statement") && !/^(import|compound|export|empty)/.test(type) && children[0]?.type !== ";"
  );
}

export function partsOf(node: Node): Node[] {
  return node.children.filter(({ type }) => !PUNCTUATION.has(type));
}

/** Without the brackets around it, or the statement that holds nothing else. */
export function bare(node: Node): Node {
  let inner = node;
  while (/^(parenthesized_expression|condition_clause|expression_statement)$/.test(inner.type)) {
    const held = partsOf(inner);
    if (held.length !== 1) break;
    inner = held[0]!;
  }
  return inner;
}

/** Those of a block or a case, or else the lone statement itself. */
export function statementsOf(body: Node): Node[] {
  if (CASES.has(body.type)) {
    const colon = body.children.findLastIndex(({ type }) => type === ":");
    return partsOf(body).filter(({ place }) => place > colon);
  }
  const held =
    BLOCKS.has(body.type) || !body.parent ? partsOf(childOf(body, "statement_list") ?? body) : [body];
  return held.filter((each) => each.type !== "empty_statement" && bare(each).children[0]?.type !== ";");
}

/** Every run of statements that follow one another. */
export function statementLists(program: ProgramTree): Node[][] {
  const holders = program.all([...BLOCKS, ...CASES]).filter(({ type }) => type !== "statement_list");
  const inCases = program.all(["statement_list"]).filter(({ parent }) => parent?.type !== "block");
  return [program.root, ...holders, ...inCases].map(statementsOf);
}

/** The keyword, if the statement always leaves its block. */
export function jumpOf(statement: Node | undefined): string | undefined {
  return statement && JUMP.exec(bare(statement).type)?.[1];
}

export interface Branching {
  readonly node: Node;
  readonly condition: Node;
  readonly body: Node;
  /** The keyword `else` or `elif`. */
  readonly keyword?: Node;
  /** What follows `else`. Where that is an `if` or `elif`, the chain goes on. */
  readonly otherwise?: Node;
  /** The condition declares a name, which lives only as long as the statement. */
  readonly declares: boolean;
}

export function isBranching({ type }: Node): boolean {
  return IFS.has(type) || type === "elif_clause";
}

/** Whether an `if` goes on from another's `else`. */
export function continuesChain(node: Node): boolean {
  return node.type === "elif_clause" || (IFS.has(node.type) && siblingOf(node, -1)?.type === "else");
}

/** Every `if` and `elif` that parsed cleanly. */
export function branchings(program: ProgramTree): Branching[] {
  return program
    .all([...IFS, "elif_clause"])
    .filter(({ broken }) => !broken)
    .map(branchingOf);
}

export function branchingOf(node: Node): Branching {
  const rest =
    node.type === "elif_clause"
      ? siblingOf(node, 1)
      : node.children.find(({ type }) => /^el(se|if)/.test(type));
  const own = node.children.slice(1, rest?.parent === node ? rest.place : undefined);
  const heads = own.slice(0, -1).filter(({ type }) => !PUNCTUATION.has(type));
  const condition = bare(heads.at(-1)!);
  return {
    node,
    condition,
    body: own.at(-1)!,
    keyword: rest?.children[0] ?? rest,
    otherwise:
      rest?.type === "elif_clause"
        ? rest
        : rest?.type === "else"
          ? siblingOf(rest, 1)
          : rest?.children.at(-1),
    declares: heads.length > 1 || /^(let_|condition_clause|declaration)/.test(condition.type),
  };
}

/** A binary expression's two sides and its operator. */
export function operandsOf(node: Node): { left: Node; operator: string; right: Node } | undefined {
  if (!BINARIES.has(node.type) || node.children.length !== 3) return undefined;
  const [left, operator, right] = node.children;
  return { left: bare(left!), operator: operator!.type, right: bare(right!) };
}
