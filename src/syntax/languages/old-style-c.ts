import type { Patch } from "../language.ts";

const TOKEN: RegExp =
  /\/\/(?:\\\n|.)*|\/\*[\s\S]*?(?:\*\/|$)|#(?:\/\*[\s\S]*?(?:\*\/|$)|\\\n|.)*|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|[\w$]+|[^\s]/g;
const IGNORED: RegExp = /^(?:\/[/*]|#)/;
const NAME: RegExp =
  /^(?!(?:if|for|while|switch|do|else|return|sizeof|void|char|short|int|long|float|double|signed|unsigned|struct|union|enum)$)[A-Za-z_$]/;
/** These words may open a declaration, but name no type. */
const SPECIFIER: RegExp = /^(?:static|extern|register|auto|inline|const|volatile)$/;

interface Token {
  readonly text: string;
  readonly start: number;
}

function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: word, index } of text.matchAll(TOKEN))
    if (!IGNORED.test(word)) tokens.push({ text: word, start: index });
  return tokens;
}

/**
 * C before 1999 may leave out the type `int`, as in `main() { register i; }`, and compilers still take it. The grammar
 * does not, so it is shown the type. It also misreads `char *f(a) int a; { … }`, so there it is not shown the `*`.
 */
export function oldStylePatches(text: string): Patch[] {
  const tokens = tokensOf(text);
  const at = (index: number): string => tokens[index]?.text ?? "";
  const past = (from: number, pattern: RegExp): number => {
    let index = from;
    while (pattern.test(at(index))) index++;
    return index;
  };
  const intAt = (index: number): Patch => ({
    start: tokens[index]!.start,
    end: tokens[index]!.start,
    text: "int ",
  });
  const patches: Patch[] = [];
  /** Bare names at the top, as in `n, a[9];`. In a file with no such function, they are more likely macros. */
  const globals: Patch[] = [];
  let hasUntypedFunction = false;
  let [braces, parentheses] = [0, 0];
  /** Where the statement at the top began, and where its last parentheses opened. */
  let [first, opener] = [0, 0];
  let isInFunction = false;
  /** The last `name(a, b)` that a declaration followed. */
  let listed: { first: number; name: number } | undefined;

  const patchFunction = (from: number, name: number, isListed: boolean): void => {
    const typeAt = past(from, SPECIFIER);
    if (!NAME.test(at(name))) return;
    if (past(typeAt, /^\*$/) === name) {
      patches.push(intAt(typeAt));
      hasUntypedFunction = true;
    }
    for (let star = name - 1; isListed && at(star) === "*"; star--)
      patches.push({ start: tokens[star]!.start, end: tokens[star]!.start + 1, text: " " });
  };

  for (const [index, { text: word }] of tokens.entries()) {
    const before = at(index - 1);
    const isAtTop = braces === 0 && parentheses === 0;
    if (SPECIFIER.test(word) ? /^[;{})]?$/.test(before) : isAtTop && index === first) {
      const typeAt = past(index, SPECIFIER);
      const name = past(typeAt, /^\*$/);
      const isPrototype = at(name + 1) === "(" && at(name + 2) === ")" && /^[,;]$/.test(at(name + 3));
      if (NAME.test(at(name)) && (isPrototype || /^[,;=[]$/.test(at(name + 1))))
        (typeAt > index ? patches : globals).push(intAt(typeAt));
    }
    if (word === "(") {
      if (isAtTop) opener = index;
      parentheses++;
    } else if (word === ")" && parentheses > 0) {
      parentheses--;
      const isList =
        braces === 0 &&
        parentheses === 0 &&
        index > opener + 1 &&
        /^[A-Za-z_]/.test(at(index + 1)) &&
        tokens
          .slice(opener + 1, index)
          .every((each, place) => (place % 2 ? each.text === "," : NAME.test(each.text)));
      if (isList) listed = { first, name: opener - 1 };
    } else if (word === ";" && isAtTop) first = index + 1;
    else if (word === "{" && braces === 0 && before === '"C"') first = index + 1;
    else if (word === "{") {
      if (braces++ > 0) continue;
      isInFunction = before === ")" || before === ";";
      if (before === ")") patchFunction(first, opener - 1, false);
      else if (before === ";" && listed) patchFunction(listed.first, listed.name, true);
      if (isInFunction) listed = undefined;
    } else if (word === "}") {
      // One that closes nothing ends an `extern "C"`.
      if (braces === 0 || (--braces === 0 && isInFunction)) [first, parentheses] = [index + 1, 0];
    }
  }
  return [...patches, ...(hasUntypedFunction ? globals : [])].sort(
    (a, b) => a.start - b.start || a.end - b.end,
  );
}
