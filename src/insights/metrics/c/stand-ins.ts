import { sum } from "../../../core/lists.ts";
import type { Patch } from "../../../syntax/language.ts";
import type { Span } from "../../../syntax/parser.ts";
import type { Macros, StandIn } from "./macros.ts";

export interface Replacement extends Patch {
  /** It changes the control flow that a parser sees, and does not only repair the syntax. */
  readonly changesFlow?: boolean;
}

/** Arguments with these in them are kept, as they have paths of their own. */
const DECIDES: RegExp = /[?{]|&&|\|\||\b(?:and|or)\b/;
const LONGEST_PLAIN_ARGUMENTS = 200;
/** Stand-ins may make a text this many times longer. Real programs never need more, and parsing would be slow. */
const MOST_GROWTH = 4;
const LOOP: StandIn = { kind: "header", keywords: ["while"], opensBlock: false };
const LOOP_NAME: RegExp = /^_?(?:r?rep|for|loop|each)/i;
const OPENS_CODE: RegExp = /^(?:\)|else|do|try|const|noexcept|override|mutable)$/;
const BEFORE_STATEMENT: RegExp = /^(?:[;{})]|else|do)$/;

/** Where each opening bracket's group ends. */
function groupEnds(code: string): Map<number, number> {
  const ends = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: bracket, index } of code.matchAll(/[()]/g)) {
    if (bracket === "(") open.push(index);
    else if (open.length > 0) ends.set(open.pop()!, index + 1);
  }
  return ends;
}

function skipSpace(code: string, from: number): number {
  let at = from;
  while (code.charCodeAt(at) <= 32) at++;
  return at;
}

/** A whole word, or else one character. */
function tokenBefore(code: string, offset: number): string {
  let end = offset;
  while (code.charCodeAt(end - 1) <= 32) end--;
  let start = end;
  while (/\w/.test(code.charAt(start - 1))) start--;
  return code.slice(Math.min(start, end - 1), end);
}

/** A call that starts a statement and is followed by a block or a name must be a loop macro from a header. */
function looksLikeLoop(code: string, { start, end }: Span, groupEnd: number): boolean {
  const next = code.charAt(skipSpace(code, groupEnd));
  const hasBody = next === "{" || (/\w/.test(next) && LOOP_NAME.test(code.slice(start, end)));
  return hasBody && BEFORE_STATEMENT.test(tokenBefore(code, start));
}

/** The grammar takes the statement `ok && f();` for a declaration, but a reference would need a value. */
function looksLikeCondition(code: string, start: number, operator: number): boolean {
  const isCondition = /^&&(?!\s*(?:\w+\s*(?:=[^=]|\{)|\[))/.test(code.slice(operator, operator + 100));
  return isCondition && BEFORE_STATEMENT.test(tokenBefore(code, start));
}

/** `name` and `use` start together; the latter includes any arguments. */
function replacementsFor(standIn: StandIn, code: string, name: Span, use: Span): Replacement[] {
  const after = (text: string): Replacement => ({ start: use.end, end: use.end, text });
  if (standIn.kind === "fragment")
    return [{ ...name, text: ` ${standIn.text} `, changesFlow: standIn.changesFlow }];
  if (standIn.kind === "statement")
    return /[;,)]/.test(code[skipSpace(code, use.end)] ?? "") ? [] : [after(";")];
  const text = standIn.keywords.join("(0)");
  const keepsArguments =
    use.end - name.end > LONGEST_PLAIN_ARGUMENTS || DECIDES.test(code.slice(name.end, use.end));
  return [
    keepsArguments ? { ...name, text, changesFlow: true } : { ...use, text: `${text}(0)`, changesFlow: true },
    ...(standIn.opensBlock ? [after("{")] : []),
  ];
}

/** What to put in place of the macros that are used in `code`, which is masked and has no directives. */
export function standInsFor(code: string, macros: Macros, keywords: ReadonlySet<string>): Replacement[] {
  const replacements: Replacement[] = [];
  const ends = groupEnds(code);
  /** For each open brace, whether it holds statements, as that of a class or a list does not. */
  const holdsCode: boolean[] = [];
  const token = /[A-Za-z_$][\w$]{0,9999}|[{}]/g;
  for (let match = token.exec(code); match; match = token.exec(code)) {
    const { 0: word, index: start } = match;
    const inCode = holdsCode.at(-1) === true;
    if (word === "{") {
      const previous = tokenBefore(code, start);
      // The body of a K&R function follows the declarations of its parameters.
      holdsCode.push(OPENS_CODE.test(previous) || previous === ";" || (inCode && /[{}:]/.test(previous)));
      continue;
    }
    if (word === "}") {
      holdsCode.pop();
      continue;
    }
    const name = { start, end: token.lastIndex };
    const macro = macros.at(word, start);
    const opener = skipSpace(code, name.end);
    const groupEnd = code[opener] === "(" ? ends.get(opener) : undefined;
    if (macro?.standIn) {
      const end = macro.takesArguments ? groupEnd : name.end;
      if (end !== undefined) replacements.push(...replacementsFor(macro.standIn, code, name, { start, end }));
    } else if (!macro && groupEnd && inCode && !keywords.has(word) && looksLikeLoop(code, name, groupEnd))
      replacements.push(...replacementsFor(LOOP, code, name, { start, end: groupEnd }));
    else if (inCode && code[opener] === "&" && !keywords.has(word) && looksLikeCondition(code, start, opener))
      replacements.push({ ...name, text: "0", changesFlow: true });
  }
  const added = sum(replacements.map(({ text }) => text.length));
  return added > MOST_GROWTH * code.length ? [] : replacements;
}
