import { deflateSync } from "fflate";
import { mean } from "../../core/lists.ts";
import type { Settings } from "../../core/part.ts";
import { lengthOf, linesOf, safeShare } from "../../style/habits/text.ts";
import type { FeatureSet } from "../../style/views/feature-set.ts";
import { mentionsIn } from "../../syntax/disguise/mentions.ts";
import type { ParsedSource } from "../../syntax/source.ts";
import { columnsNamed, copyRow } from "./measured.ts";
import { loopsIn } from "./measures/loops.ts";
import { namesIn, splitSource } from "./measures/split-source.ts";

const NAMES: readonly string[] = [
  "lines",
  "comments",
  "variables",
  "variable_name_length",
  "for_loop_share",
  "compressed_bits",
];

function declaredVariables({ text, language, parse }: ParsedSource): string[] | undefined {
  if (!language || !parse) return undefined;
  const declared = mentionsIn(text, parse.tree(), language.naming).filter(
    ({ declares }) => declares === "variable",
  );
  return [...new Set(declared.map(({ start, end }) => text.slice(start, end)))];
}

/** Elenbogen and Seliya, 2008. */
export const elenbogenSeliya: FeatureSet<Settings, Float32Array, null> = {
  name: "elenbogen-seliya",
  summary:
    "Lines, comments, variables, the length of their names, the share of for loops, and compressed size",
  defaults: {},
  read(source) {
    const split = splitSource(source);
    const variables = declaredVariables(source) ?? namesIn(split);
    const loops = loopsIn(split);
    return Float32Array.of(
      linesOf(source.text).length,
      split.comments.length,
      variables.length,
      mean(variables.map(lengthOf)),
      safeShare(loops.filter(({ keyword }) => keyword.startsWith("for")).length, loops.length),
      8 * deflateSync(new TextEncoder().encode(source.text), { level: 9 }).length,
    );
  },
  fit: () => null,
  columns: () => columnsNamed(NAMES, "metrics"),
  transformer: () => copyRow,
};
