import type { Command } from "commander";
import { counted, grouped, percent } from "../../core/wording.ts";
import { table, wrapped } from "../../platform/operation/terminal.ts";
import type { BuildPairsOptions } from "../../research/operations/pairs/build.ts";
import type { BuildPairsResult, ScorePairsResult } from "../../research/operations/pairs/results.ts";
import type { ScorePairsOptions } from "../../research/operations/pairs/score.ts";
import type { Score } from "../../research/pairs/scoring.ts";
import { withEndpointOptions } from "../chat-options.ts";
import { command, commandGroup, decimal, repeated, seedOption } from "../options.ts";
import { type Flags, perform } from "../perform.ts";
import { type RunningFlags, runningOptions, withRunningOptions } from "../running-options.ts";

const REASONS_SHOWN = 6;
const SPLITS = { "by-task": "by task", "within-task": "within each task, as in the thesis" } as const;
const KINDS: Readonly<Record<Score["kind"], string>> = {
  transformation: "Transformation pairs",
  identity: "Identity pairs, where a copy is the right answer",
  all: "Both kinds together, as in the thesis",
};

function describeBuilt({
  output,
  split,
  parts,
  leftOut,
  targetExpertise,
  regionAttribute,
}: BuildPairsResult): string[] {
  const whose = targetExpertise === undefined ? "" : ` by an author of ${targetExpertise} expertise`;
  const where = regionAttribute === undefined ? "" : `, for each ${regionAttribute}`;
  return [
    `Wrote ${output}, split ${SPLITS[split]}.`,
    `A target is the best program of its task${whose}${where}.`,
    "",
    ...table([
      ["Part", "Tasks", "Transformation pairs", "Their targets", "Identity pairs"],
      ...parts.map((each) => [
        each.part,
        ...[each.tasks, each.transformation, each.targets, each.identity].map(grouped),
      ]),
    ]),
    ...(leftOut.length > 0 ? ["", "Left out:"] : []),
    ...table(leftOut.slice(0, REASONS_SHOWN).map(({ reason, files }) => ["", grouped(files), reason])),
  ];
}

function scoreRow(score: Score): string[] {
  return [
    score.generator,
    ...[score.rouge1, score.rouge2, score.rougeL].map(({ f1 }) => (100 * f1).toFixed(1)),
    score.bleu.toFixed(3),
    percent(score.parseRate),
    score.passRate === null ? "not run" : `${percent(score.passRate)} of ${grouped(score.runnable)}`,
    ...[score.qualityGain, score.layoutFreeGain].map((gain) => `${gain > 0 ? "+" : ""}${gain.toFixed(4)}`),
    percent(score.improvedRate),
  ];
}

function describeScores({ part, split, tasks, scores, endpoint }: ScorePairsResult): string[] {
  const header = [
    "",
    "ROUGE-1",
    "ROUGE-2",
    "ROUGE-L",
    "BLEU",
    "Parse",
    "Pass",
    "Quality",
    "Layout aside",
    "Improved",
  ];
  return [
    `${part === "all" ? "Every part" : `The ${part} part`}: ${counted(tasks, "task")}, split ${SPLITS[split]}.`,
    ...Object.entries(KINDS).flatMap(([kind, title]) => {
      const some = scores.filter((score) => score.kind === kind);
      return some[0]
        ? ["", `${title} (${grouped(some[0].pairs)})`, ...table([header, ...some.map(scoreRow)])]
        : [];
    }),
    "",
    ...wrapped(
      `"copy" answers with the input, and "rules" is "ductus rewrite".${endpoint?.model ? ` The endpoint's model is ${endpoint.model}.` : ""} ROUGE is F1, in percent. Quality is the mean gain; an output that does not parse, or is run and fails, gains nothing.`,
    ),
  ];
}

const buildCommand: Command = command("build", "pair poor programs with better ones for the same task")
  .argument("<corpus...>", "right solutions, several to a task")
  .requiredOption("-o, --output <pairs.jsonl>", "the file to write")
  .option("--split <name>", "by-task, or the thesis's leaky within-task (default: by-task)")
  .option("--threshold <quality>", "from which a program is compliant (default: 0.45)", decimal)
  .option("--min-similarity <cosine>", "of a source and its target (default: 0.6)", decimal)
  .option("--region-attribute <name>", "each value gets its own target; or none (default: region)")
  .option("--expertise-attribute <name>", "or none (default: expertise)")
  .option("--target-expertise <value>", "who may supply a target (default: intermediate or medium)")
  .addOption(seedOption)
  .action(async (corpus: string[], flags: BuildPairsOptions & Flags) => {
    const { buildPairs } = await import("../../research/operations/pairs/build.ts");
    await perform(flags, (listeners) => buildPairs({ ...flags, ...listeners, corpus }), describeBuilt);
  });

const scoreCommand: Command = command("score", "score generators on pairs, beside a copy and ductus's rules")
  .argument("<pairs>", 'a file made by "ductus pairs build"')
  .option(
    "--outputs <file>",
    "a generator's outputs, as JSON Lines of id and output; may be repeated",
    repeated,
  )
  .option("--part <name>", "train, validation, test or all (default: test)")
  .option("--tokens <kind>", "what ROUGE and BLEU count: code, or spaces (default: code)")
  .option("--save <file>", "keep the endpoint's outputs, for --outputs")
  .action(async (pairs: string, flags: ScorePairsOptions & RunningFlags & Flags) => {
    const { scorePairs } = await import("../../research/operations/pairs/score.ts");
    await perform(
      flags,
      (listeners) => scorePairs({ ...runningOptions(flags), ...listeners, pairs }),
      describeScores,
    );
  });
withRunningOptions(scoreCommand, "run the outputs in the sandbox, for the pass rate");
withEndpointOptions(scoreCommand, "also score the model at this OpenAI-compatible API");

export const pairsCommand: Command = commandGroup(
  "pairs",
  "build data for a learned rewriter, and score one",
  [buildCommand, scoreCommand],
);
