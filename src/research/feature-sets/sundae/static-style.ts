import type { Column } from "../../../core/dataset.ts";
import type { Settings } from "../../../core/part.ts";
import type { FeatureSet } from "../../../style/views/feature-set.ts";
import { wordList } from "../../../syntax/language.ts";
import { columnsNamed, copyRow } from "../measured.ts";
import { splitSource } from "../measures/split-source.ts";
import { KEYWORDS, lexicalMeasures } from "./lexical.ts";
import { structuralMeasures } from "./structural.ts";

const COLUMNS: readonly Column[] = [
  ...columnsNamed(KEYWORDS, "keywords"),
  ...Object.entries({
    idioms: `print_parentheses comprehensions functions function_length parameters plain_imports from_imports
      as_imports version main_guard encoding`,
    layout: "tab_indentation spaced_assignments spaces blank_lines comments comment_length line_length",
    tree: "tree_height tree_nodes tree_leaves",
    names: `loop_variable_length loop_variable_underscores capitalised_names upper_case_letters
      lower_case_letters underscores`,
  }).flatMap(([category, names]) => columnsNamed(wordList(names), category)),
];

/** Wang, Ji and Wang, 2018. They were chosen for Python, and are counted in the same way in any other language. */
export const staticStyle: FeatureSet<Settings, Float32Array, null> = {
  name: "static",
  summary: "60 measures of Python's keywords, idioms, layout, syntax tree and names",
  defaults: {},
  read({ code }) {
    const split = splitSource(code);
    const measures = { ...lexicalMeasures(split), ...structuralMeasures(code, split) };
    return Float32Array.from(COLUMNS, ({ name }) => measures[name] ?? 0);
  },
  fit: () => null,
  columns: () => [...COLUMNS],
  transformer: () => copyRow,
};
