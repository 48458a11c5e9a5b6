import { memoised } from "../../../core/memoised.ts";
import type { Replacement } from "./stand-ins.ts";

/** These leave out `&&`, `||` and `?`, so that no decision is ever matched. */
const INFIX = String.raw`(?:<<|>>|[-+*/%^&|<>=!])=|<<|>>|(?:->|\.|::)(?=[A-Za-z_])|\+(?!\+)|-(?!-)|&(?!&)|[*/%^|<>=,([]`;
const PREFIX = String.raw`\+\+|--|-(?!-)|&(?!&)|[!~(]`;
const POSTFIX = String.raw`\+\+|--|\(\)|[)\]]`;
const GAP = String.raw`\s{0,40}`;

/** Terms and operators in turn, up to a semicolon. Every repeat is bounded, and no text can be read in two ways. */
function patternFor(keywords: readonly string[]): RegExp {
  const name = String.raw`(?!(?:${keywords.join("|")})\b)[A-Za-z_]\w{0,99}\b`;
  const atom = String.raw`${name}|\d{1,20}\b|true\b|false\b|"[" ]{0,200}"(?![" ]{0,200}["\n])`;
  const suffixes = `${GAP}(?:(?:${POSTFIX})${GAP}){0,9}`;
  const term = `(?:(?:${PREFIX})${GAP}){0,9}(?:${atom})${suffixes}`;
  const lead = String.raw`(?:[;{})=]|\b(?:return|else)\b)${GAP}`;
  return new RegExp(`(${lead})(${name}${suffixes}(?:(?:${INFIX})${GAP}${term}){1,60})(?=;)`, "g");
}

const patternOf = memoised(patternFor);

function bracketsMatch(expression: string): boolean {
  const awaited: string[] = [];
  for (let at = 0; at < expression.length; at++) {
    const mark = expression[at];
    if (mark === "(" || mark === "[") awaited.push(mark === "(" ? ")" : "]");
    else if ((mark === ")" || mark === "]") && awaited.pop() !== mark) return false;
  }
  return awaited.length === 0;
}

/**
 * Shortens to one name each expression that is plainly valid and has no decision. They are much of a program, and
 * the parser is slow on them. Those that hold one of the `standIns`, which are in order, are left.
 */
export function plainExpressions(
  code: string,
  keywords: readonly string[],
  standIns: readonly Replacement[],
): Replacement[] {
  const pattern = patternOf(keywords);
  const replacements: Replacement[] = [];
  let next = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(code); match; match = pattern.exec(code)) {
    const start = match.index + match[1]!.length;
    const end = pattern.lastIndex;
    while (next < standIns.length && standIns[next]!.end <= start) next++;
    if ((standIns[next]?.start ?? code.length) >= end && bracketsMatch(match[2]!))
      replacements.push({ start, end, text: "x" });
  }
  return replacements;
}
