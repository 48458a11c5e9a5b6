import { countsOf, mean } from "../../../core/lists.ts";
import { countOf, lengthOf, linesOf, safeShare } from "../../../style/habits/text.ts";
import { wordList } from "../../../syntax/language.ts";
import { TokenKind } from "../../../syntax/tokens.ts";
import { isFilled } from "../code/listing.ts";
import type { SplitSource } from "../measures/split-source.ts";

export const KEYWORDS: readonly string[] = wordList(`
  False None True and as assert break class continue def del elif else except finally for from global if
  import in is lambda nonlocal not or pass raise return try while with yield
`);

const VERSION: RegExp = /\b(?:python|pypy)[ -]?([23])(?!\d)/i;
const UTF_8: RegExp = /\butf[-_]?8\b/i;
/** What ends the variables of a loop, in Python and in the languages that write `for (int i = 0; ...`. */
const AFTER_LOOP_VARIABLES: readonly string[] = ["in", "of", "=", ":=", ":", ";", "{"];

export function logRatio(above: number, below: number): number {
  return Math.log((above + 1) / (below + 1));
}

function wordCount(text: string): number {
  return countOf(/\S+/g, text);
}

/** One for each import statement: "plain", "from" or "as", which takes precedence. */
function importKinds({ lexemes }: SplitSource, spellings: readonly string[]): string[] {
  const kinds: string[] = [];
  let [depth, hasFrom, isImport] = [0, false, false];
  for (const [at, word] of spellings.entries()) {
    const startsLine = lexemes[at]!.before === "line-break" && depth === 0 && spellings[at - 1] !== "\\";
    if (startsLine || word === ";") [hasFrom, isImport] = [false, false];
    depth = Math.max(0, depth + Number(word === "(") - Number(word === ")"));
    if (word === "from") hasFrom = true;
    else if (word === "as" && isImport) kinds[kinds.length - 1] = "as";
    else if (word === "import") {
      isImport = true;
      kinds.push(hasFrom ? "from" : "plain");
    }
  }
  return kinds;
}

/** For each token, the bracket that it stands directly in. An `=` in round ones only names an argument. */
function bracketsAround(spellings: readonly string[]): (string | undefined)[] {
  const open: string[] = [];
  return spellings.map((word) => {
    if (word === "(" || word === "[" || word === "{") open.push(word);
    else if (word === ")" || word === "]" || word === "}") open.pop();
    return open.at(-1);
  });
}

function loopVariables({ lexemes }: SplitSource, spellings: readonly string[]): string[] {
  let inHeading = false;
  return spellings.filter((word, at) => {
    if (word === "for" || AFTER_LOOP_VARIABLES.includes(word)) inHeading = word === "for";
    else return inHeading && lexemes[at]!.kind === TokenKind.name;
    return false;
  });
}

/** The columns that need no tree. Comments and strings hide no keyword or operator from them, and add none. */
export function lexicalMeasures(split: SplitSource): Record<string, number> {
  const { whole, code, lexemes } = split;
  const spellings = lexemes.map(({ start, end }) => code.slice(start, end));
  const placesOf = (word: string): number[] => [...spellings.keys()].filter((at) => spellings[at] === word);
  const shareOf = <T>(items: readonly T[], holds: (item: T) => boolean): number =>
    safeShare(items.filter(holds).length, items.length);
  const [counts, words] = [countsOf(spellings), wordCount(whole)];
  const [brackets, imports] = [bracketsAround(spellings), importKinds(split, spellings)];
  const comments = split.comments.map(({ start, end }) => whole.slice(start, end));
  const lines = linesOf(whole);
  const filled = lines.filter(isFilled);
  const indented = filled.filter((line) => /^[ \t]/.test(line));
  const looped = loopVariables(split, spellings);
  const guards = (at: number): boolean =>
    [-2, 2].some((away) => spellings[at + away / 2] === "==" && spellings[at + away]?.includes("__main__"));
  return {
    ...Object.fromEntries(KEYWORDS.map((word) => [word, logRatio(words, counts.get(word) ?? 0)])),
    print_parentheses: shareOf(placesOf("print"), (at) => spellings[at + 1] === "("),
    comprehensions: shareOf(placesOf("for"), (at) => brackets[at] === "["),
    plain_imports: shareOf(imports, (kind) => kind === "plain"),
    from_imports: shareOf(imports, (kind) => kind === "from"),
    as_imports: shareOf(imports, (kind) => kind === "as"),
    version: Number(comments.map((text) => VERSION.exec(text)?.[1]).find(Boolean) ?? 1) - 1,
    main_guard: Number(placesOf("__name__").some(guards)),
    encoding: Number(comments.some((text) => UTF_8.test(text))),
    tab_indentation: Number(shareOf(indented, (line) => line.startsWith("\t")) > 0.5),
    spaced_assignments: shareOf(
      placesOf("=").filter((at) => brackets[at] !== "("),
      (at) => lexemes[at]!.before === "space" && lexemes[at + 1]?.before === "space",
    ),
    spaces: logRatio(words, countOf(/ /g, whole)),
    blank_lines: logRatio(lines.length, lines.length - filled.length),
    comments: logRatio(lines.length, comments.length),
    comment_length: mean(comments.map(wordCount)),
    line_length: mean(filled.map(wordCount)),
    loop_variable_length: mean(looped.map(lengthOf)),
    loop_variable_underscores: mean(looped.map((name) => countOf(/_/g, name))),
  };
}
