// Rewrites tokens so that the usual disguises make no difference: other loops, braces or order, and dead code.

import { hashText, mix } from "../../core/hash.ts";
import { symbolAt, type Token } from "./tokens.ts";

export type Statement = readonly Token[];

export interface Normalised {
  readonly statements: readonly Statement[];
  /** Statements that only declare or set a name which nothing reads. */
  readonly unused: readonly Statement[];
}

interface ForHeader {
  readonly start: Token[];
  readonly condition: Token[];
  readonly step: Token[];
  /** The position of its closing bracket. */
  readonly close: number;
}

const LONGEST_HEADER: number = 200;
const CONDITIONS: ReadonlySet<string> = new Set(["if", "while", "for"]);
const ASSIGNMENTS: ReadonlySet<string> = new Set(["=", ":=", "+=", "-=", "*=", "/=", "++", "--"]);

/** The parts of `for (a; b; c)`, if that starts at the position. */
function forHeader(tokens: readonly Token[], at: number): ForHeader | undefined {
  if (tokens[at]!.text !== "for" || tokens[at + 1]?.text !== "(") return undefined;
  const semicolons: number[] = [];
  for (let close = at + 1, depth = 0; close < Math.min(tokens.length, at + LONGEST_HEADER); close++) {
    const { text } = tokens[close]!;
    if (text === ";") semicolons.push(close);
    depth += Number(text === "(") - Number(text === ")");
    if (depth > 0) continue;
    if (semicolons.length !== 2) return undefined;
    const [first, second] = semicolons as [number, number];
    return {
      start: tokens.slice(at + 2, first),
      condition: [
        symbolAt(tokens[at]!, "while"),
        tokens[at + 1]!,
        ...tokens.slice(first + 1, second),
        tokens[close]!,
      ],
      step: tokens.slice(second + 1, close),
      close,
    };
  }
  return undefined;
}

/**
 * Cuts the tokens into statements, without braces or semicolons, and gathers those that run one after another. A
 * `for` loop becomes the `while` that does the same.
 */
function toSequences(tokens: readonly Token[]): Token[][][] {
  const sequences: Token[][][] = [[[]]];
  /** The steps of the open loops, each with the depth of braces outside its body. */
  const steps: { depth: number; step: Token[] }[] = [];
  let [depth, brackets] = [0, 0];
  let isBodyWithoutBraces = false;
  const addCondition = (condition: Token[]): void => {
    sequences.push([condition], [[]]);
    isBodyWithoutBraces = true;
  };
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at]!;
    const { text, start, end } = token;
    const sequence = sequences.at(-1)!;
    const header = forHeader(tokens, at);
    if (header) {
      sequence.push(header.start);
      addCondition(header.condition);
      steps.push({ depth, step: header.step });
      at = header.close;
    } else if (text === "{" || text === "}" || text === ";") {
      depth += Number(text === "{") - Number(text === "}");
      if (text === "{") sequences.push([sequence.pop()!]);
      while (text !== "{" && steps.length > 0 && steps.at(-1)!.depth >= depth)
        sequence.push(steps.pop()!.step.map((moved) => ({ ...moved, start, end })));
      if (text === ";" && !isBodyWithoutBraces) sequence.push([]);
      else sequences.push([[]]);
      [brackets, isBodyWithoutBraces] = [0, false];
    } else {
      const statement = sequence.at(-1)!;
      statement.push(token);
      brackets += Number(text === "(") - Number(text === ")");
      const endsCondition =
        text === ")" && brackets === 0 && CONDITIONS.has(statement[0]!.text) && statement[1]!.text === "(";
      const opensIndented = text === ":" && tokens[at + 1]?.text === ";";
      if (!endsCondition && !opensIndented && text !== "else") continue;
      addCondition(sequence.pop()!);
      if (opensIndented) [at, isBodyWithoutBraces] = [at + 1, false];
    }
  }
  return sequences.map((sequence) => sequence.filter(({ length }) => length > 0));
}

/** `++i`, `i += 1` and `i = i + 1` become `i++`. */
function withPlainStep(statement: Statement): Statement {
  const last = statement.at(-1)!;
  const mayStep = statement.length <= 5 && (last.text === "1" || statement.length === 2);
  const name = mayStep ? statement.find(({ kind }) => kind === "name") : undefined;
  if (name === undefined) return statement;
  const shape = statement.map(({ text }) => (text === name.text ? "i" : text)).join("");
  const sign = /^(?:([+-])\1i|i([+-])=1|i=i([+-])1)$/.exec(shape)?.slice(1).join("");
  return sign ? [name, symbolAt(last, sign + sign)] : statement;
}

/** The name that a statement declares or sets, if it does nothing else. */
function targetOf(statement: Statement): string | undefined {
  if (statement.some(({ text }) => text === "(" || text === "," || text === "return")) return undefined;
  const assignment = statement.findIndex(({ text }) => ASSIGNMENTS.has(text));
  // Without an assignment, only `int x` is surely a declaration.
  const left =
    assignment < 0 ? statement.slice(0, statement.length === 2 ? 2 : 0) : statement.slice(0, assignment);
  const target = left.at(-1);
  return target?.kind === "name" && left.every(({ text }) => /^\w/.test(text)) ? target.text : undefined;
}

/** An order that depends neither on names nor on the order in which the statements were written. */
function inFixedOrder(sequence: readonly Statement[]): Statement[] {
  const keyOf = (statement: Statement): number =>
    statement.reduce(
      (hash, { kind, text }) => mix(hash, kind === "name" || kind === "string" ? 0 : hashText(text)),
      0,
    );
  return sequence
    .map((statement) => ({ statement, key: keyOf(statement) }))
    .sort((a, b) => a.key - b.key)
    .map(({ statement }) => statement);
}

export function normalise(tokens: readonly Token[]): Normalised {
  const sequences = toSequences(tokens).map((sequence) => sequence.map(withPlainStep));
  const targets = new Map(sequences.flat().map((statement) => [statement, targetOf(statement)]));
  const read = new Set<string | undefined>([undefined]);
  for (const [statement, target] of targets)
    for (const { text, kind } of statement) if (kind === "name" && text !== target) read.add(text);
  const isUsed = (statement: Statement): boolean => read.has(targets.get(statement));
  return {
    statements: sequences.flatMap((sequence) => inFixedOrder(sequence.filter(isUsed))),
    unused: [...targets.keys()].filter((statement) => !isUsed(statement)),
  };
}
