import { groupedBy } from "../../../core/lists.ts";
import { wordSet } from "../../../syntax/language.ts";
import { type Directive, depthChange, type Lexed, type Token, wordsAmong } from "./tokens.ts";

export interface Macro {
  readonly name: string;
  readonly directive: Directive;
  /** Missing where it takes no arguments. */
  readonly parameters?: readonly string[];
  readonly body: readonly Token[];
  /** The words of its body, except its parameters. */
  readonly uses: readonly string[];
}

export const CONTROL_WORDS: ReadonlySet<string> = wordSet(`
  if else for while do switch case default break continue return goto try catch co_return co_yield co_await
`);
const TIGHT_MARKS: ReadonlySet<string> = wordSet(". -> :: ( ) [ ]");
const OPERATOR_WORDS: ReadonlySet<string> = wordSet("and or not xor bitand bitor not_eq throw");

function macroOf(directive: Directive): Macro {
  const [name, open] = directive.tokens;
  const hasParameters = open?.text === "(" && open.start === name?.end;
  const close = hasParameters ? directive.tokens.findIndex(({ text }) => text === ")") : 0;
  const parameters = hasParameters
    ? [...wordsAmong(directive.tokens.slice(1, close)), "__VA_ARGS__"]
    : undefined;
  const body = directive.tokens.slice(close + 1);
  const uses = wordsAmong(body).filter((word) => !parameters?.includes(word));
  return { name: name?.text ?? "", directive, parameters, body, uses };
}

export function isUnbalanced({ body }: Macro): boolean {
  let depth = 0;
  for (const token of body) {
    depth += depthChange(token);
    if (depth < 0) return true;
  }
  return depth > 0;
}

/** Whether it pastes tokens with `##`. The idiom `, ##__VA_ARGS__` makes no new name, and does not count. */
export function pastes({ body }: Macro): boolean {
  return body.some(({ text }, index) => text === "##" && body[index - 1]?.text !== ",");
}

/** Whether it may stand for more than an expression or a type. */
export function hidesSyntax(macro: Macro): boolean {
  const count = (mark: string): number => macro.body.filter(({ text }) => text === mark).length;
  return (
    pastes(macro) ||
    count(":") > count("?") ||
    macro.body.some(
      ({ text }) => text === ";" || text === "{" || text === "_Pragma" || CONTROL_WORDS.has(text),
    )
  );
}

/** Whether it may begin with an `else`. */
export function mayContinue(macro: Macro): boolean {
  const first = macro.uses.find((word) => word === "if" || word === "else");
  return first === "else" || pastes(macro) || macro.parameters?.includes(macro.body[0]?.text ?? "") === true;
}

/** Whether an operator beside it might bind to a part of it, as in `!EITHER` where that is `a || b`. */
export function needsParentheses({ body, parameters }: Macro): boolean {
  let depth = 0;
  return body.some((token) => {
    const isOutside = depth === 0;
    depth += depthChange(token);
    if (!isOutside) return false;
    if (token.kind === "mark") return !TIGHT_MARKS.has(token.text);
    return OPERATOR_WORDS.has(token.text) || parameters?.includes(token.text);
  });
}

/** A file's macros. One name may have several, in the branches of an #if. */
export class MacroTable {
  readonly all: readonly Macro[];
  readonly byName: ReadonlyMap<string, readonly Macro[]>;
  /** The words of the code, of conditions, and of every macro that these may expand. */
  readonly liveWords: ReadonlySet<string>;
  readonly live: readonly Macro[];

  constructor({ tokens, directives }: Lexed) {
    this.all = directives.filter(({ name }) => name === "define").map(macroOf);
    this.byName = groupedBy(this.all, ({ name }) => name);
    const others = directives.filter(({ name }) => name !== "define" && name !== "include");
    const words = new Set(wordsAmong([...tokens, ...others.flatMap((directive) => directive.tokens)]));
    for (const word of words) {
      for (const { uses } of this.byName.get(word) ?? []) for (const used of uses) words.add(used);
    }
    this.liveWords = words;
    this.live = this.all.filter(({ name }) => words.has(name));
  }

  /** The names of the macros that pass `test`, or expand one that does. */
  leadingTo(test: (macro: Macro) => boolean): Set<string> {
    const mentions = this.all.flatMap(({ name, uses }) => uses.map((used) => ({ name, used })));
    const users = groupedBy(mentions, ({ used }) => used);
    const names = new Set(this.all.filter(test).map(({ name }) => name));
    for (const name of names) for (const user of users.get(name) ?? []) names.add(user.name);
    return names;
  }
}
