import { findLanguage } from "../../../syntax/languages.ts";
import { CONSTRUCTS } from "../contrast/code-element.ts";

/** A way of writing that a program can do without. */
export interface Construct {
  /** Reads on from "without". */
  readonly name: string;
  /** Matches code whose comments and strings are blanked. */
  readonly pattern: RegExp;
}

const C_FAMILY: readonly string[] = ["c", "cpp"];
const SCRIPTS: readonly string[] = ["javascript", "typescript"];
const BRACED: readonly string[] = [...C_FAMILY, ...SCRIPTS, "java", "csharp"];

const IDIOMS: readonly (readonly [name: string, languages: readonly string[], pattern: RegExp])[] = [
  ["the conditional operator", BRACED, /[\w)\]] ?\? ?[^;:?\n.>,][^;:?\n]{0,80}:/],
  ["a bit shift", ["c", "python", "go"], /[\w)] ?(?:<<|>>)=? ?[\w(]/],
  ["a chained assignment", BRACED, /^[ \t]*[\w.[\]]{1,40} ?= ?[\w.[\]]{1,40} ?= ?[^=>]/m],
  ["an endless loop", [...BRACED, "python"], /\bwhile ?\(? ?(?:true|True|1) ?[):]|\bfor ?\( ?; ?; ?\)/],
  [
    "a cast",
    ["c", "cpp", "java", "csharp"],
    /[=(,+*/-] ?\((?:unsigned |long )?(?:int|long|float|double|char) ?\*?\) ?[\w(]/,
  ],
  ["a variable declared in a loop's heading", ["c"], /\bfor ?\( ?(?:int|size_t|unsigned|long) /],
  ["a constant declared with const", C_FAMILY, /\bconst\b/],
  ["an unsigned or exact-width type", C_FAMILY, /\b(?:unsigned|size_t|u?int\d+_t)\b/],
  ["a Boolean type", ["c"], /\b(?:bool|_Bool)\b/],
  ["a macro with parameters", C_FAMILY, /#[ \t]*define[ \t]+\w+\(/],
  ["pointer arithmetic", C_FAMILY, /[=(,;{][ \t]*\*(?:\(\w+ ?[+-]|\w+\+\+)/],
  ["an empty parameter list written as void", C_FAMILY, /\w ?\(void\)/],
  ["the type long long", C_FAMILY, /\blong long\b/],
  ["a list of initial values", C_FAMILY, /\] ?= ?\{/],
  ["an assignment within a condition", BRACED, /\b(?:if|while) ?\(\(\w+ ?=[^=]/],
  ["an increment within an index", BRACED, /\[(?:\w+(?:\+\+|--)|(?:\+\+|--)\w+)\]/],
  ["two steps in one loop heading", BRACED, /\bfor ?\([^;\n]{0,80};[^;\n]{0,80};[^;(),\n]{1,40},/],
  [
    "a loop heading with a part left empty",
    BRACED,
    /\bfor ?\((?: ?;[^;\n]{2}|[^;\n]{1,80};[^;\n]{1,80}; ?\))/,
  ],
  ["a condition with no comparison", C_FAMILY, /\b(?:if|while) ?\(!?[A-Za-z_]\w*(?:\[\w+\]|--| ?% ?\w+)?\)/],
  ["a bitwise operator", C_FAMILY, /[\w)\]] ?(?:\^|[|&]=|& ?\d)/],
  ["a function pointer", C_FAMILY, /\(\*\w+\) ?\(/],
  ["an inferred type", ["cpp", "java", "csharp"], /\b(?:auto|var)[ &]+\w/],
  ["a for-each loop", ["cpp", "java"], /\bfor ?\([^;()\n]{1,80}[^:]:[^:]/],
  ["a lambda", ["cpp"], /[=(,] ?\[[&=\w, ]{0,40}\] ?\(/],
  ["a lambda", ["java"], /[\w)] ?->/],
  ["an arrow function", [...SCRIPTS, "csharp"], /=>/],
  ["a method reference", ["java"], /\w::\w/],
  ["optional chaining", [...SCRIPTS, "csharp"], /\?\.[A-Za-z_]|\?\?/],
  ["the spread operator", SCRIPTS, /\.\.\.[\w[(]/],
  ["destructuring", SCRIPTS, /\b(?:const|let|var) [[{]/],
  ["a comprehension", ["python"], /[^\s:][ \t]+for [\w, ()]{1,60} in /],
  ["a conditional expression", ["python"], /\S[ \t]+if [^\n]{1,120} else /],
  ["an f-string", ["python"], /\bf["']/],
  ["a type hint", ["python"], /\bdef \w+\([^)\n]{0,200}(?:\w: ?\w|\) ?->)/],
  ["an assignment expression", ["python"], /:=/],
  ["a decorator", ["python"], /^[ \t]*@\w/m],
  ["argument unpacking", ["python"], /[(,] ?\*{1,2}[A-Za-z_]/],
  ["a slice with a step", ["python"], /\[[\w -]{0,20}:[\w -]{0,20}:[\w -]{1,20}\]/],
  ["a guard on __main__", ["python"], /\bif __name__\b/],
];

const known = new Map<string, Construct[]>();

export function constructsOf(language: string): readonly Construct[] {
  if (!known.has(language)) {
    const keywords = findLanguage(language)?.keywords.filter((word) => CONSTRUCTS.has(word)) ?? [];
    known.set(language, [
      ...IDIOMS.flatMap(([name, languages, pattern]) =>
        languages.includes(language) ? { name, pattern } : [],
      ),
      ...keywords.map((word) => ({ name: `the keyword ${word}`, pattern: new RegExp(`\\b${word}\\b`) })),
    ]);
  }
  return known.get(language)!;
}
