import { isWord } from "../../../syntax/tokens.ts";
import type { SplitSource } from "./split-source.ts";

export interface Loop {
  readonly keyword: string;
  /** 1 for a loop that is inside no other. */
  readonly depth: number;
}

/** An open bracket, a directive, or a statement whose body has not ended; and the number of loops that are open. */
interface Frame {
  readonly opener: string;
  readonly depth: number;
}

const OPENERS: ReadonlySet<string> = new Set("([{");
const CLOSERS: ReadonlySet<string> = new Set(")]}");
const CONTROLS: ReadonlySet<string | undefined> = new Set(["if", "for", "foreach", "while", "do", "loop"]);

function spellings({ code, lexemes }: SplitSource): string[] {
  return lexemes.map(({ kind, symbol, start, end }) => (isWord(kind) ? code.slice(start, end) : symbol));
}

function indentedLoops(source: SplitSource): Loop[] {
  const words = spellings(source);
  const loops: Loop[] = [];
  const indents: number[] = [];
  let brackets = 0;
  for (const [index, { start, before }] of source.lexemes.entries()) {
    const word = words[index]!;
    if (before === "line-break" && brackets === 0 && words[index - 1] !== "\\") {
      const indent = start - source.code.lastIndexOf("\n", start);
      while ((indents.at(-1) ?? 0) >= indent) indents.pop();
      const keyword = word === "async" ? words[index + 1] : word;
      if (keyword === "for" || keyword === "while") loops.push({ keyword, depth: indents.push(indent) });
    }
    brackets = Math.max(0, brackets + Number(OPENERS.has(word)) - Number(CLOSERS.has(word)));
  }
  return loops;
}

/** Not a member of that name, a key, or the `for` of `impl Trait for Type`. */
function startsStatement(
  words: readonly string[],
  index: number,
  { dialect, reserved }: SplitSource,
): boolean {
  const [previous = ";", word, next] = [words[index - 1], words[index], words[index + 1]];
  if (!CONTROLS.has(word) || previous === "." || next === ":") return false;
  if (word === "loop") return reserved.includes(word);
  if (reserved.includes("impl"))
    return word === "if" || word === "while" || (word === "for" && !/[\w>]$/.test(previous) && next !== "<");
  if (dialect.alwaysBraced) return word === "for" || word === "if";
  return word !== "foreach" || next === "(";
}

function bracedLoops(source: SplitSource): Loop[] {
  const { lexemes, dialect } = source;
  const words = spellings(source);
  const loops: Loop[] = [];
  const open: Frame[] = [];
  const inControl = (): boolean => CONTROLS.has(open.at(-1)?.opener);
  /** How many frames were open before the current directive. A loop in a macro ends with the macro. */
  let beforeDirective: number | undefined;
  /** Where the body of the latest statement starts, and where the `while` that ends a `do` stands. */
  let body = -1;
  let tail = -1;
  const endStatement = (next: number): void => {
    while (inControl()) {
      const { opener } = open.pop()!;
      if (opener === "do") tail = next;
      if (opener === "do" || (opener === "if" && words[next] === "else")) return;
    }
  };
  for (const [index, { kind, before }] of lexemes.entries()) {
    const word = words[index]!;
    if (before === "line-break" && words[index - 1] !== "\\") {
      if (beforeDirective !== undefined) open.splice(beforeDirective);
      beforeDirective = word === "#" && dialect.preprocessed ? open.length : undefined;
      // JavaScript needs no semicolons.
      if (
        (dialect.eitherQuote || dialect.omitsSemicolons) &&
        isWord(kind) &&
        index !== body &&
        index !== tail
      )
        endStatement(index);
    }
    const depth = open.at(-1)?.depth ?? 0;
    if (OPENERS.has(word) || (word === "#" && beforeDirective !== undefined))
      open.push({ opener: word, depth });
    else if (CLOSERS.has(word)) {
      while (inControl()) open.pop();
      if (open.at(-1)?.opener !== "#") open.pop();
      if (word === ")" && CONTROLS.has(open.at(-1)?.opener) && body < 0) body = index + 1;
      // Go's `range []int{1, 2} {` has its body still to come.
      if (
        word === "}" &&
        !(dialect.alwaysBraced && words[index + 1] === "{" && lexemes[index + 1]!.before !== "line-break")
      )
        endStatement(index + 1);
    } else if (word === ";" && !dialect.alwaysBraced) endStatement(index + 1);
    else if (word === "else") body = index + 1;
    else if (index !== tail && startsStatement(words, index, source)) {
      open.push({ opener: word, depth: depth + Number(word !== "if") });
      if (word !== "if") loops.push({ keyword: word, depth: depth + 1 });
      body = word === "do" ? index + 1 : -1;
    }
  }
  return loops;
}

/** Loop statements, with or without braces. Comprehensions and the uses of a macro are none. */
export function loopsIn(source: SplitSource): Loop[] {
  return source.dialect.indented ? indentedLoops(source) : bracedLoops(source);
}
