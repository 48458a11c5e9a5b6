import { wordSet } from "../../../syntax/language.ts";
import { countIn } from "../../../syntax/spans.ts";
import type { Unused } from "../findings.ts";
import type { CFile, Include } from "./file.ts";
import { HEADER_NAMES, LIBRARY_NAMES } from "./library.ts";
import type { Token } from "./tokens.ts";

const EVERYTHING: string = "bits/stdc++.h";
/** Not math.h or stdlib.h, which add overloads outside std, nor assert.h, which may be read twice. */
const IN_EVERYTHING: RegExp = /^(?:(?:stdio|string|ctype|limits|float|time)\.h|(?!cassert$)[a-z_]+)$/;
/** These headers add no overload for a type that is not their own, so removing one changes no call. */
const SEPARABLE: RegExp =
  /^(?:c(?:stdio|string|math|limits|float|time|assert)|\w+(?<!stdlib|ctype)\.h|vector|deque|list|(?:unordered_)?(?:set|map)|queue|stack|bitset|fstream|sstream|iomanip)$/;
/** Any one of the headers that declare these will do. */
const EVERYWHERE: ReadonlySet<string> = wordSet("NULL size_t swap begin end pair make_pair");
const UNDECLARED: ReadonlySet<string> = wordSet(
  "std defined ONLINE_JUDGE LOCAL DEBUG override final or and not",
);

/** Whether the header was already read, or is about to be with nothing in between. */
function isRepeated(
  file: CFile,
  include: Include,
  firsts: ReadonlyMap<string, Include>,
  isAtTop: boolean,
): boolean {
  if (firsts.get(include.header) !== include) return !/assert/.test(include.header);
  const everything = firsts.get(EVERYTHING);
  if (!everything || !file.isCpp || !HEADER_NAMES.has(include.header) || !IN_EVERYTHING.test(include.header))
    return false;
  return isAtTop || everything.directive.start < include.directive.start;
}

/** The words that the file may take from a header, and whether it certainly does. */
function externalWords(file: CFile): Map<string, boolean> {
  const conditions = file.lexed.directives
    .filter(({ name }) => /^(?:el)?if/.test(name))
    .map(({ tokens }) => tokens);
  const bodies = file.macros.live.map(({ body, parameters }) =>
    body.filter(({ text }) => !parameters?.includes(text)),
  );
  const declarators = new Set([...file.declared.values()].flat().map(({ declarator }) => declarator.start));
  const words = new Map<string, boolean>();
  const note = ({ text, kind, start }: Token, index: number, tokens: readonly Token[]): void => {
    const isStandard =
      tokens[index - 1]?.text === "::" && !/^(?!std$|return$)\w|^>/.test(tokens[index - 2]?.text ?? "");
    if (kind !== "word" || UNDECLARED.has(text) || (file.isMember(tokens, index) && !isStandard)) return;
    const declared = file.declared.get(text);
    const isOwnCall = !file.isCpp || !LIBRARY_NAMES.has(text);
    const isCallable =
      isOwnCall && declared?.some(({ shape, isType }) => isType || shape.includes("function_declarator"));
    const isCalled =
      declared !== undefined && tokens[index + 1]?.text === "(" && !declarators.has(start) && !isCallable;
    words.set(
      text,
      words.get(text) ||
        isStandard ||
        isCalled ||
        !file.isDefined(text) ||
        text === "typeid" ||
        (text === "new" && tokens[index + 1]?.text === "("),
    );
  };
  for (const tokens of [file.lexed.tokens, ...conditions, ...bodies]) tokens.forEach(note);
  return words;
}

/**
 * One header often brings in another, so a header can go only if every library name in the file is declared by
 * a header that stays. One unknown name keeps them all.
 */
function unneeded(file: CFile, headers: readonly string[]): string[] {
  const words = [...externalWords(file)].map(([word, isCertain]) => {
    return { word, isCertain, providers: headers.filter((header) => HEADER_NAMES.get(header)?.has(word)) };
  });
  if (words.some(({ isCertain, providers }) => isCertain && providers.length === 0)) return [];
  const needed = new Set(words.flatMap(({ word, providers }) => (EVERYWHERE.has(word) ? [] : providers)));
  for (const { word, providers } of words) {
    if (EVERYWHERE.has(word) && !providers.some((header) => needed.has(header)))
      for (const header of providers) needed.add(header);
  }
  // <iostream> or <algorithm> must stay, to bring in what the containers' headers have in common, such as initializer_list and std::distance.
  if (file.isCpp && !headers.includes("iostream") && !headers.includes("algorithm")) return [];
  const isSeparable = (header: string): boolean => !file.isCpp || SEPARABLE.test(header);
  const overloadsAbs = (header: string): boolean =>
    file.isCpp && /math/.test(header) && file.macros.liveWords.has("abs");
  return headers.filter(
    (header) =>
      HEADER_NAMES.has(header) && !needed.has(header) && isSeparable(header) && !overloadsAbs(header),
  );
}

/** The includes that can be deleted. The caller must know that no other file relies on them. */
export function unusedIncludes(file: CFile): Unused[] {
  const includes = file.includes.filter(
    ({ directive }) => !directive.isConditional && directive.name === "include",
  );
  if (includes.length === 0) return [];
  const firsts = new Map(includes.toReversed().map((include) => [include.header, include]));
  const all = { start: includes[0]!.directive.start, end: includes.at(-1)!.directive.end };
  // A macro or a declaration among the includes could change a header that is then read later than it was.
  const isAtTop =
    countIn(file.lexed.tokens, { start: 0, end: all.end }) === 0 &&
    countIn(file.lexed.directives, all) === includes.length;
  const areAllKnown = isAtTop && includes.length === file.includes.length;
  const spare = new Set(areAllKnown ? unneeded(file, [...firsts.keys()]) : []);
  return includes
    .filter((include) => spare.has(include.header) || isRepeated(file, include, firsts, isAtTop))
    .map(({ header, directive: { start, end } }) => ({ kind: "include", name: header, start, end }));
}
