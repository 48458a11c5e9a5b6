import { mean } from "../../../core/lists.ts";
import { countOf } from "../../../style/habits/text.ts";
import { mentionsIn } from "../../../syntax/disguise/mentions.ts";
import type { SyntaxTree } from "../../../syntax/parser.ts";
import type { ParsedSource } from "../../../syntax/source.ts";
import { greatest } from "../code/listing.ts";
import { parsedStructure } from "../code/structure.ts";
import { namesIn, type SplitSource } from "../measures/split-source.ts";
import { logRatio } from "./lexical.ts";

function naming(variables: readonly string[]): Record<string, number> {
  const meanCount = (pattern: RegExp): number => mean(variables.map((name) => countOf(pattern, name)));
  return {
    capitalised_names: meanCount(/^\p{Lu}/gu),
    upper_case_letters: meanCount(/\p{Lu}/gu),
    lower_case_letters: meanCount(/\p{Ll}/gu),
    underscores: meanCount(/_/g),
  };
}

function shapeOf({ parents }: SyntaxTree): Record<string, number> {
  const depths: number[] = [];
  for (const parent of parents) depths.push((depths[parent] ?? 0) + 1);
  return {
    tree_height: greatest(depths),
    tree_nodes: parents.length,
    tree_leaves: parents.filter((_, node) => parents[node + 1] !== node).length,
  };
}

/** Counts line breaks once for the whole text, so that nested functions cost no more than others. */
function lineCounts(text: string, { starts, ends }: SyntaxTree, nodes: readonly number[]): number[] {
  const breaks = new Int32Array(text.length + 1);
  for (let at = 0; at < text.length; at++) breaks[at + 1] = breaks[at]! + Number(text[at] === "\n");
  return nodes.map((node) => 1 + breaks[ends[node]!]! - breaks[starts[node]!]!);
}

/** The columns of the tree and of names. Without a parse there are only the latter, and every name is a variable. */
export function structuralMeasures(
  { text, language, parse }: ParsedSource,
  split: SplitSource,
): Record<string, number> {
  if (!language || !parse) return naming(namesIn(split));
  const tree = parse.tree();
  const functions = [...tree.types.keys()].filter((node) =>
    language.structure.functions.includes(tree.typeNames[tree.types[node]!]!),
  );
  const variables = mentionsIn(text, tree, language.naming)
    .filter(({ isQualified, isFixed, declares }) => !isQualified && !isFixed && declares !== "function")
    .map(({ start, end }) => text.slice(start, end));
  return {
    functions: logRatio(1, functions.length),
    function_length: mean(lineCounts(text, tree, functions)),
    parameters: mean(parsedStructure(text, tree, language).parameters),
    ...shapeOf(tree),
    ...naming([...new Set(variables)]),
  };
}
