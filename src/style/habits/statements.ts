import type { Dialect } from "../../syntax/dialect.ts";
import { TokenKind } from "../../syntax/tokens.ts";
import { type NoteHabit, placeOf } from "./catalogue.ts";
import type { Lexeme } from "./lexemes.ts";

/** An open bracket. */
interface Frame {
  readonly symbol: string;
  /** It holds the condition, or is the body, of an `if`, an `else` or a loop. */
  readonly controlled: boolean;
  statements: number;
}

function isControl(symbol: string | undefined): boolean {
  return symbol === "if" || symbol === "for" || symbol === "while" || symbol === "foreach";
}

const ENDS_STATEMENT: ReadonlySet<string> = new Set(["", "keyword", '"', "'", ")", "]", "++", "--"]);
const CONTINUES_STATEMENT: ReadonlySet<string> = new Set([".", "?", "&&", "||", "{"]);

/** Whether a semicolon is left out before the lexeme at `index`. */
function endsStatementBefore(lexemes: readonly Lexeme[], index: number): boolean {
  const { symbol, before } = lexemes[index]!;
  const breaks = symbol === "}" || (before === "line-break" && !CONTINUES_STATEMENT.has(symbol));
  return index > 0 && breaks && ENDS_STATEMENT.has(lexemes[index - 1]!.symbol);
}

/** Braces and semicolons, in a language that has them. */
export function noteBracedStatements(lexemes: readonly Lexeme[], dialect: Dialect, note: NoteHabit): void {
  const open: Frame[] = [];
  /** Where the body of the latest `if`, `else` or loop starts. */
  let body = -1;
  /** Whether the statement so far has a keyword that a block follows, for headers without parentheses. */
  let inHeader = false;
  for (let index = 0; index < lexemes.length; index++) {
    const { symbol, before } = lexemes[index]!;
    if (index === body && symbol !== "{" && symbol !== ";" && !dialect.alwaysBraced) {
      note(placeOf["braced-statement"], false);
      note(placeOf["body-beside-header"], before !== "line-break");
    }
    if (
      dialect.omitsSemicolons &&
      index !== body &&
      endsStatementBefore(lexemes, index) &&
      open.at(-1)?.symbol !== "("
    ) {
      if (open.length > 0) open.at(-1)!.statements++;
      note(placeOf["several-statements"], false);
    }
    if (symbol === "") continue;
    const previous = index > 0 ? lexemes[index - 1]!.symbol : undefined;
    const next = index + 1 < lexemes.length ? lexemes[index + 1] : undefined;
    const frame = open.length > 0 ? open[open.length - 1] : undefined;
    if (symbol === "(") open.push({ symbol, controlled: isControl(previous), statements: 0 });
    else if (symbol === ")") {
      if (frame?.symbol === "(" && open.pop()!.controlled) body = index + 1;
    } else if (symbol === "{") {
      if (inHeader || previous === ")" || previous === "else" || previous === "do" || previous === "try") {
        note(placeOf["brace-own-line"], before === "line-break");
        if (before !== "line-break") note(placeOf["space-before-brace"], before === "space");
      }
      inHeader = false;
      // A block inside makes the body more than a simple statement.
      if (frame) frame.statements += 2;
      open.push({ symbol, controlled: index === body, statements: 0 });
    } else if (symbol === "}") {
      if (frame?.symbol !== "{") continue;
      open.pop();
      if (frame.controlled && frame.statements === 1 && !dialect.alwaysBraced)
        note(placeOf["braced-statement"], true);
    } else if (symbol === ";") {
      const inline = next !== undefined && next.before !== "line-break";
      if (frame?.symbol === "(") {
        if (inline && next.symbol !== ";" && next.symbol !== ")")
          note(placeOf["space-in-for"], next.before === "space");
      } else if (!inHeader) {
        if (frame) frame.statements++;
        note(placeOf["several-statements"], inline && next.symbol !== "}");
      }
    } else if (symbol === "else") {
      if (previous === "}") note(placeOf["cuddled-else"], before !== "line-break");
      if (next?.symbol !== "if" && previous !== "#") body = index + 1;
    } else if (dialect.alwaysBraced && (isControl(symbol) || symbol === "func" || symbol === "fn")) {
      inHeader = true;
    }
  }
}

const HEADERS: ReadonlySet<string> = new Set(["if", "elif", "else", "for", "while"]);

/** Colons and semicolons, where indentation marks the blocks. */
export function noteIndentedStatements(lexemes: readonly Lexeme[], note: NoteHabit): void {
  let depth = 0;
  let inHeader = false;
  for (let index = 0; index < lexemes.length; index++) {
    const { kind, symbol, before } = lexemes[index]!;
    if (before === "line-break" && depth === 0) {
      inHeader = HEADERS.has(symbol);
      if (index > 0 && lexemes[index - 1]!.symbol !== ":") note(placeOf["several-statements"], false);
    }
    if (kind !== TokenKind.punctuation) continue;
    const inline = index + 1 < lexemes.length && lexemes[index + 1]!.before !== "line-break";
    if (symbol === "(" || symbol === "[" || symbol === "{") depth++;
    else if (symbol === ")" || symbol === "]" || symbol === "}") depth = Math.max(0, depth - 1);
    else if (symbol === ";" && inline) note(placeOf["several-statements"], true);
    else if (symbol === ":" && inHeader && depth === 0) {
      note(placeOf["body-beside-header"], inline);
      inHeader = false;
    }
  }
}
