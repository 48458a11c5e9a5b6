import { sum } from "../../core/lists.ts";
import type { Outliner, Parse } from "../../syntax/parser.ts";
import type { ParsedSource } from "../../syntax/source.ts";
import { cognitiveTotals } from "./cognitive.ts";
import { flowsOf } from "./flow.ts";
import { type Scores, scoresOf } from "./formulas.ts";
import { countTokens } from "./halstead.ts";
import { Lines } from "./lines.ts";
import { type Masked, maskByTree, maskPreprocessed } from "./mask.ts";
import { Nodes } from "./nodes.ts";
import { preprocessedTree } from "./preprocess.ts";
import { recursiveUnits } from "./recursion.ts";
import { type Rules, rulesOf } from "./rules.ts";
import { findUnits, topLevelStatements } from "./units.ts";

/** What is measured of a file and of each function alike. */
export interface Metrics extends Scores {
  /** Lines that hold a comment or a docstring, with or without code. */
  readonly commentLines: number;
  /** The most loops, branches, selections and handlers that stand within one another. */
  readonly nesting: number;
  /** By Sonar's definition. */
  readonly cognitive: number;
}

export interface FunctionMeasures extends Metrics {
  readonly name: string;
  /** The line of its name, counting from 1. */
  readonly line: number;
  readonly endLine: number;
}

/** A script's own statements, taken as one function. */
export interface TopLevel extends Pick<Metrics, "cyclomatic" | "cognitive" | "nesting"> {
  readonly line: number;
}

export interface Measures extends Metrics {
  /** The file has syntax errors, which its own macros do not explain. */
  readonly approximate: boolean;
  /** In source order. A script's own statements count in the file's figures and are not listed. */
  readonly functions: FunctionMeasures[];
  readonly topLevel?: TopLevel;
}

/** The thesis's 12, in its order. */
export const THESIS_METRICS = [
  "loc",
  "blank",
  "cyclomatic",
  "vocabulary",
  "length",
  "lloc",
  "comments",
  "volume",
  "difficulty",
  "effort",
  "maintainability",
  "quality",
] as const;

/** In the order of `THESIS_METRICS`, with 0 for what is not measurable. */
export function thesisVector(scores: Scores): number[] {
  return THESIS_METRICS.map((name) => scores[name] ?? 0);
}

function measureNodes(
  text: string,
  nodes: Nodes,
  masked: Masked,
  rules: Rules,
  approximate: boolean,
): Measures {
  const units = findUnits(text, nodes, rules);
  const flows = flowsOf(text, nodes, units, rules);
  const { counts, calls } = countTokens(masked.code, units.all, rules);
  const cognitive = cognitiveTotals(
    nodes,
    units.all,
    flows,
    recursiveUnits(masked.code, units.all, calls, rules),
    rules,
  );
  const statements = topLevelStatements(nodes, rules);
  const lines = new Lines(text, masked, [...statements, ...units.all.filter(({ outer }) => outer === 0)]);

  const metricsOf = (
    unit: number,
    first: number,
    last: number,
    cyclomatic: number,
    nesting: number,
  ): Metrics => {
    const { loc, blank, lloc, commentLines } = lines.between(first, last);
    const { n1, n2, N1, N2 } = counts[unit]!;
    const scores = scoresOf({ loc, blank, lloc, cyclomatic, n1, n2, N1, N2 });
    return Object.assign(scores, { commentLines, nesting, cognitive: cognitive[unit]! });
  };
  const functions = units.all.slice(1).map(({ name, nameStart, start, end }, index): FunctionMeasures => {
    const { decisions, nesting } = flows[index + 1]!;
    const endLine = lines.lineAt(end - 1);
    const metrics = metricsOf(index + 1, lines.lineAt(start), endLine, 1 + decisions, nesting);
    return { name, line: lines.lineAt(nameStart), endLine, ...metrics };
  });
  const outside = flows[0]!;
  const topLevel = rules.hasScripts &&
    (statements.length > 0 || outside.decisions > 0) && {
      line: lines.lineAt(statements[0]?.start ?? 0),
      cyclomatic: 1 + outside.decisions,
      cognitive: outside.cognitive,
      nesting: outside.nesting,
    };
  const cyclomatic = sum(functions.map((each) => each.cyclomatic)) + (topLevel ? topLevel.cyclomatic : 0);
  const nesting = flows.reduce((deepest, flow) => Math.max(deepest, flow.nesting), 0);
  return {
    ...metricsOf(0, 1, lines.count, cyclomatic, nesting),
    approximate,
    functions,
    ...(topLevel && { topLevel }),
  };
}

/** C or C++ with LF line ends. It needs no `parse` of the text as it stands, but can be quicker with one. */
export function measurePreprocessed(
  text: string,
  rules: Rules,
  outline: Outliner,
  parse?: Parse,
): Measures | undefined {
  const masked = maskPreprocessed(text);
  const read = preprocessedTree(text, masked, rules, outline, parse);
  return read && measureNodes(text, new Nodes(read.tree, rules), masked, rules, read.hasErrors);
}

/** Nothing, where ductus has no parser for the text or the parser gave up. */
export function measure({ text, language, parse }: ParsedSource): Measures | undefined {
  if (!language || !parse) return undefined;
  const rules = rulesOf(language);
  if (rules.preprocessed) return measurePreprocessed(text, rules, parse.outline, parse);
  const nodes = new Nodes(parse.tree(), rules);
  return measureNodes(text, nodes, maskByTree(text, nodes, rules), rules, parse.hasErrors);
}
