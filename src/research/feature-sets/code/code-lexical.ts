import { mean } from "../../../core/lists.ts";
import { standardDeviation } from "../../../core/statistics.ts";
import { STRING } from "../../../style/habits/lexemes.ts";
import { countOf, lengthOf } from "../../../style/habits/text.ts";
import type { ParsedSource } from "../../../syntax/source.ts";
import { isWord, TokenKind } from "../../../syntax/tokens.ts";
import { type MeasuredPart, measuring, type PartMeasures } from "../part-measures.ts";
import { type CodeListing, listingOf } from "./listing.ts";
import { type CodeStructure, indentedStructure, parsedStructure } from "./structure.ts";

type Code = CodeListing & CodeStructure;
type Measure = (code: Code) => number;

function codeOf(source: ParsedSource): Code | undefined {
  const listing = listingOf(source);
  if (!listing) return undefined;
  const { text, language, parse } = source.code;
  const structure =
    language && parse ? parsedStructure(text, parse.tree(), language) : indentedStructure(listing);
  return { ...listing, ...structure };
}

/** The paper's logarithm is undefined at 0, so the count gains 1. */
function logged(count: Measure): Measure {
  return (code) => Math.log((count(code) + 1) / code.lines.length);
}

/** `else if` counts only as itself, however a language spells it. */
function controlAt(words: readonly string[], at: number): string | undefined {
  const word = words[at];
  if (word === "else" && words[at + 1] === "if") return undefined;
  const isElseIf = word === "if" ? words[at - 1] === "else" : /^el(?:s|se)?if$/.test(word!);
  return isElseIf ? "else_if" : word;
}

function uses(keyword: string): [name: string, measure: Measure] {
  return [
    keyword,
    logged(({ spellings }) => spellings.filter((_, at) => controlAt(spellings, at) === keyword).length),
  ];
}

/** The digits after a decimal point are no second number. */
function literals({ lexemes }: Code): number {
  const isFraction = (at: number): boolean =>
    lexemes[at - 1]?.symbol === "." && lexemes[at - 2]?.kind === TokenKind.number;
  return lexemes.filter(({ kind }, at) => kind === STRING || (kind === TokenKind.number && !isFraction(at)))
    .length;
}

const measures: PartMeasures<Code> = {
  "code-lexical": {
    ...Object.fromEntries(["do", "else_if", "if", "else", "switch", "for", "while"].map(uses)),
    ternaries: logged(({ ternaries }) => ternaries),
    words: logged(({ lexemes }) => lexemes.filter(({ kind }) => isWord(kind)).length),
    comments: logged(({ comments }) => comments.length),
    literals: logged(literals),
    digits: logged(({ whole }) => countOf(/\d/g, whole)),
    distinct_keywords: ({ keywords, lines }) => new Set(keywords).size / lines.length,
    functions: logged(({ parameters }) => parameters.length),
    directives: logged(({ code }) => countOf(/^[ \t]*#/gm, code)),
    nesting: ({ nesting }) => nesting,
    branching: ({ branching }) => mean(branching),
    parameters_sd: ({ parameters }) => standardDeviation(parameters),
    line_length: ({ lines }) => mean(lines.map(lengthOf)),
    line_length_sd: ({ lines }) => standardDeviation(lines.map(lengthOf)),
  },
};

/** Adebayo, 2024. */
export const codeLexical: MeasuredPart = {
  name: "code-lexical",
  summary: "20 measures of the code's keywords, literals, comments, functions and nesting",
  ...measuring(measures, codeOf),
};
