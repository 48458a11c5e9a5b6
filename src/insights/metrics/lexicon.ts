import { memoised } from "../../core/memoised.ts";
import { type Language, wordList } from "../../syntax/language.ts";

/** What Halstead's measures count in a language. */
export interface Lexicon {
  /** Matches a number or a name in its first group, or else an operator. */
  readonly token: RegExp;
  readonly notOperands: ReadonlySet<string>;
}

const OPERATORS =
  "<<= >>= ++ -- += -= *= /= %= &= |= ^= == != <= >= && || << >> -> :: + - * / % = < > ! ~ & | ^ . ? :";
// Repeats are bounded, as a run of millions would overflow V8's stack.
const NUMBER = String.raw`0[xX](?:[pP][+-]|['.]?\w){1,999}|(?:(?<![.\w)\]])\.)?\d(?:[eE][+-]\d|'?\w|\.(?![.A-DG-Za-dg-z_]|[eEfF][A-Za-z_])){0,999}`;
const NAME = String.raw`[A-Za-z_$\u00aa-\u1fff\u3001-\ufefe][\w$\u00aa-\u1fff\u3001-\ufefe]{0,9999}`;
/** These are among C's keywords, but Abdullah (2025) counts them as names. */
const DIRECTIVES: readonly string[] = wordList("ifdef ifndef endif pragma");

function compile({ keywords, metrics }: Language): Lexicon {
  const operators = wordList(`${OPERATORS} ${metrics.operators}`)
    .sort((a, b) => b.length - a.length)
    .map((operator) => operator.replace(/[^\w]/g, "\\$&").replace(/^\\\?\\\.$/, "$&(?!\\d)"));
  return {
    token: new RegExp(`(${NAME}|${NUMBER})|${operators.join("|")}`, "g"),
    notOperands: new Set([
      ...keywords.filter((word) => !DIRECTIVES.includes(word)),
      ...wordList(`main ${metrics.words ?? ""}`),
    ]),
  };
}

export const lexiconOf: (language: Language) => Lexicon = memoised(compile);
