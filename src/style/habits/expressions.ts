import type { Dialect } from "../../syntax/dialect.ts";
import { TokenKind } from "../../syntax/tokens.ts";
import { type NoteHabit, placeOf } from "./catalogue.ts";
import { type Lexeme, STRING } from "./lexemes.ts";

const ARITHMETIC: ReadonlySet<string> = new Set(["+", "-", "*", "/", "%"]);
const TAKES_CONDITION: ReadonlySet<string> = new Set(["if", "elif", "for", "foreach", "while", "switch"]);
const UNDERSCORE = 95;

function endsOperand({ kind, symbol }: Lexeme): boolean {
  return symbol === "" || kind === STRING || symbol === ")" || symbol === "]";
}

function isCloser(symbol: string): boolean {
  return symbol === ")" || symbol === "]" || symbol === "}";
}

function noteName(text: string, { start, end }: Lexeme, note: NoteHabit): void {
  note(placeOf["one-letter-name"], end - start === 1);
  const first = text.charCodeAt(start);
  // Constants and types follow conventions of their own.
  if (first < 97 || first > 122) return;
  for (let at = start + 1; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code === UNDERSCORE ? at + 1 < end : code >= 65 && code <= 90) {
      note(placeOf["snake-case"], code === UNDERSCORE);
      return;
    }
  }
}

/** Whether the `=` at `index` stands in `x = x + …`. */
function restatesTarget(text: string, lexemes: readonly Lexeme[], index: number): boolean {
  if (index + 2 >= lexemes.length || !ARITHMETIC.has(lexemes[index + 2]!.symbol)) return false;
  const target = lexemes[index - 1]!;
  const operand = lexemes[index + 1]!;
  return (
    target.kind === TokenKind.name &&
    lexemes[index - 2]?.symbol !== "." &&
    text.slice(target.start, target.end) === text.slice(operand.start, operand.end)
  );
}

/** Spacing, names and quotes: what shows in a lexeme and its neighbours. */
export function noteExpressions(
  text: string,
  lexemes: readonly Lexeme[],
  dialect: Dialect,
  note: NoteHabit,
): void {
  let depth = 0;
  for (let index = 0; index < lexemes.length; index++) {
    const lexeme = lexemes[index]!;
    const { kind, symbol, before } = lexeme;
    const previous = index > 0 ? lexemes[index - 1] : undefined;
    if (kind === TokenKind.name) {
      // A member's name is most often a library's choice.
      const lead = previous?.symbol;
      const isPrefix = text[lexeme.end] === '"' || text[lexeme.end] === "'";
      if (lead !== "." && lead !== "::" && lead !== "->" && !isPrefix) noteName(text, lexeme, note);
    } else if (kind === STRING && dialect.eitherQuote && symbol !== "`") {
      note(placeOf["single-quotes"], symbol === "'");
    }
    if (kind !== TokenKind.punctuation) continue;
    const next = index + 1 < lexemes.length ? lexemes[index + 1] : undefined;
    const after = next?.before ?? "line-break";
    let operator = -1;
    switch (symbol) {
      case "(":
        depth++;
        if (after !== "line-break" && next!.symbol !== ")")
          note(placeOf["space-in-parentheses"], after === "space");
        if (before === "line-break") break;
        if (previous!.kind === TokenKind.name) note(placeOf["space-before-call"], before === "space");
        else if (TAKES_CONDITION.has(previous!.symbol))
          note(placeOf["space-after-keyword"], before === "space");
        break;
      case ")":
        depth = Math.max(0, depth - 1);
        break;
      case ",":
        if (after !== "line-break" && !isCloser(next!.symbol))
          note(placeOf["space-after-comma"], after === "space");
        break;
      case "=":
      case ":=":
        // Python's keyword arguments are written tight by those who space every assignment.
        if (dialect.indented && depth > 0) break;
        operator = placeOf["spaced-assignment"];
        if (previous && restatesTarget(text, lexemes, index)) note(placeOf["compound-assignment"], false);
        break;
      case "+=":
      case "-=":
      case "*=":
      case "/=":
      case "%=":
        operator = placeOf["spaced-assignment"];
        note(placeOf["compound-assignment"], true);
        break;
      case "==":
      case "!=":
      case "<=":
      case ">=":
      case "===":
      case "!==":
        operator = placeOf["spaced-comparison"];
        break;
      // Not `*`, `&`, `<` or `>`: only a parser can tell those from pointers and generics.
      case "+":
      case "-":
      case "/":
      case "%":
        if (previous && endsOperand(previous) && !isExponent(text, previous))
          operator = placeOf["spaced-arithmetic"];
        break;
      case "&&":
      case "||":
        if (previous && endsOperand(previous)) operator = placeOf["spaced-logic"];
        break;
      case "++":
      case "--":
        if (!dialect.indented && previous) {
          const follows = before !== "line-break" && endsOperand(previous);
          note(
            placeOf["prefix-increment"],
            !follows || (after === "nothing" && next!.kind === TokenKind.name),
          );
        }
    }
    if (operator >= 0 && before !== "line-break" && after !== "line-break")
      note(operator, before === "space" && after === "space");
  }
}

/** The first half of a number such as 1e-9. */
function isExponent(text: string, { kind, end }: Lexeme): boolean {
  return kind === TokenKind.number && (text[end - 1] === "e" || text[end - 1] === "E");
}
