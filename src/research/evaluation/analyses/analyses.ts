import { InputError } from "../../../core/errors.ts";
import { named } from "../../../core/named.ts";
import type { Context } from "../../../core/runtime.ts";
import { baselines } from "../matching/baselines.ts";
import { enrolment } from "../matching/enrolment.ts";
import { pairs } from "../matching/pairs.ts";
import { clouds } from "../modalities/clouds.ts";
import { documentCount } from "../modalities/document-count.ts";
import { sparsity } from "../modalities/sparsity.ts";
import type { Analysis, MainRun } from "./analysis.ts";
import { authorCount } from "./author-count.ts";
import { fileCount } from "./file-count.ts";
import { importance } from "./importance.ts";
import { ngramLengths } from "./ngram-lengths.ts";
import { reduced } from "./reduced.ts";
import type { Analyses } from "./schema.ts";

export const analyses: readonly Analysis[] = [importance, reduced, ngramLengths, authorCount, fileCount];

const proseAnalyses: readonly Analysis[] = [sparsity, documentCount, clouds];

const matcherAnalyses: readonly Analysis[] = [pairs, baselines, enrolment];

/** `all` takes in the analyses of prose only where the corpus has some, and a matcher's only where there is one. */
export function analysesNamed(
  names: readonly string[],
  { hasProse = false, hasMatcher = false } = {},
): Analysis[] {
  const every = [...analyses, ...proseAnalyses, ...matcherAnalyses];
  const asked = names.map(
    (name) => named("analysis", [...every, { name: "all" }, { name: "none" }], name).name,
  );
  const all = [...analyses, ...(hasProse ? proseAnalyses : []), ...(hasMatcher ? matcherAnalyses : [])];
  return every.filter(
    (analysis) => asked.includes(analysis.name) || (asked.includes("all") && all.includes(analysis)),
  );
}

/** A learner that refuses what one analysis gives it costs only that analysis. */
function asReason(error: unknown): string {
  if (error instanceof InputError) return error.lines[0]!.replace(/\.$/, "");
  throw error;
}

export async function runAnalyses(
  chosen: readonly Analysis[],
  main: MainRun,
  context: Context,
): Promise<Analyses> {
  const all: Analyses = { omitted: [] };
  for (const analysis of chosen) {
    const found = await analysis.run(main, context).catch(asReason);
    if (typeof found === "string") all.omitted.push({ analysis: analysis.name, reason: found });
    else Object.assign(all, found);
  }
  return all;
}
