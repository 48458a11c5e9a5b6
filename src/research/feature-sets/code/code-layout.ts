import { mean, sum } from "../../../core/lists.ts";
import { countOf, lengthOf, safeShare } from "../../../style/habits/text.ts";
import { type MeasuredPart, measuring, type PartMeasures } from "../part-measures.ts";
import { type CodeListing, greatest, indentOf, isFilled, listingOf } from "./listing.ts";
import { indentedStructure } from "./structure.ts";

type Measure = (listing: CodeListing) => number;

function perLine(count: Measure): Measure {
  return (listing) => count(listing) / listing.lines.length;
}

function indents({ lines }: CodeListing): string[] {
  return lines.filter(isFilled).map(indentOf);
}

function ifMost<T>(items: readonly T[], test: (item: T) => boolean): number {
  return Number(items.filter(test).length > items.length / 2);
}

function blockLevels(listing: CodeListing): number {
  if (listing.dialect.indented) return indentedStructure(listing).blockLevels;
  let depth = 0;
  return greatest(
    listing.spellings.map((word) => {
      depth = Math.max(0, depth + Number(word === "{") - Number(word === "}"));
      return depth;
    }),
  );
}

const measures: PartMeasures<CodeListing> = {
  "code-layout": {
    longest_line: ({ lines }) => greatest(lines.map(lengthOf)),
    shortest_line: ({ lines }) =>
      lines
        .filter(isFilled)
        .map(lengthOf)
        .reduce((a, b) => Math.min(a, b)),
    indentation: (listing) => mean(indents(listing).map(({ length }) => length)),
    block_levels: blockLevels,
    leading_spaces: perLine((listing) => sum(indents(listing).map((indent) => countOf(/ /g, indent)))),
    tabs: perLine(({ whole }) => countOf(/\t/g, whole)),
    spaces: perLine(({ whole }) => countOf(/ /g, whole)),
    empty_lines: perLine(({ lines }) => lines.filter((line) => !isFilled(line)).length),
    whitespace_ratio({ whole }): number {
      const white = countOf(/[ \t\n]/g, whole);
      return safeShare(white, lengthOf(whole) - white);
    },
    braces_start_lines: ({ lexemes }) =>
      ifMost(
        lexemes.filter(({ symbol }) => symbol === "{"),
        ({ before }) => before === "line-break",
      ),
    tabs_indent: (listing) => ifMost(indents(listing).filter(Boolean), (indent) => indent.startsWith("\t")),
  },
};

/** Adebayo, 2024. */
export const codeLayout: MeasuredPart = {
  name: "code-layout",
  summary: "11 measures of the code's lines, indentation, spacing and braces",
  ...measuring(measures, listingOf),
};
