import { wordSet } from "../../../syntax/language.ts";
import type { CFile } from "./file.ts";
import type { Token } from "./tokens.ts";
import { isArithmetic, type Types } from "./types.ts";

const MARKS: ReadonlySet<string> = wordSet(
  "+ - * / % << >> < > <= >= == != & | ^ ~ ! && || ? : , ( ) { } ::",
);
const CONSTANTS: RegExp =
  /^(?:true|false|NULL|nullptr|sizeof|const|std|static_cast|M_PI|EOF|U?(?:INT|L?LONG|FLT|DBL)\d*_M(?:AX|IN))$/;
const FUNCTIONS: ReadonlySet<string> = wordSet(
  "acos acosl asin atan atanl atan2 sqrt pow exp numeric_limits min max",
);
const NUMBER: RegExp = /^(?:0[xX][\da-fA-F']+|[\d.']+(?:[eE][+-]?\d+)?)[uUlLfF]*$/;
const DEEPEST_MACRO: number = 50;

/** Tells whether tokens are arithmetic on numbers, which changes nothing and cannot fail. */
export function purityIn(file: CFile, types: Types): (tokens: readonly Token[]) => boolean {
  const macros = new Map<string, boolean>();
  const isPureWord = (word: string, isCalled: boolean, depth: number): boolean => {
    if (isArithmetic(types.ofWord(word))) return true;
    const meanings = file.macros.byName.get(word);
    if (meanings && !macros.has(word)) {
      macros.set(word, false);
      const isShallow = depth < DEEPEST_MACRO;
      macros.set(
        word,
        isShallow && meanings.every(({ body, parameters }) => !parameters && isPure(body, depth + 1)),
      );
    }
    if (meanings) return macros.get(word)! && !isCalled;
    if (file.declared.has(word)) return !isCalled && isArithmetic(types.ofValue(word));
    return CONSTANTS.test(word) || (FUNCTIONS.has(word) && !file.hasOwnHeaders);
  };
  const isPure = (tokens: readonly Token[], depth: number): boolean =>
    tokens.every(({ kind, text }, index) => {
      const [before, after] = [tokens[index - 1], tokens[index + 1]];
      if (kind === "number") return NUMBER.test(text);
      if (kind === "string") return /["']$/.test(text);
      if (kind === "word")
        return (
          isPureWord(text, after?.text === "(", depth) && (before?.text !== "::" || !file.declared.has(text))
        );
      if (text === "/" || text === "%") return after?.kind === "number" && Number.parseFloat(after.text) > 0;
      if (text === "*")
        return before !== undefined && (before.kind !== "mark" || before.text === ")") && after?.text !== ")";
      return MARKS.has(text);
    });
  return (tokens) => isPure(tokens, 0);
}
