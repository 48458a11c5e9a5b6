import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { normaliseSource } from "../src/core/document.ts";
import { grouped, percent } from "../src/core/wording.ts";
import type { AdvisedFile } from "../src/insights/advice/schema.ts";
import { confusionColumn, scoreColumns } from "../src/insights/causes/wording.ts";
import type { AdviseResult } from "../src/insights/operations/advise.declaration.ts";
import type { RecommenderResult } from "../src/insights/operations/recommender.declaration.ts";
import { safeShare } from "../src/style/habits/text.ts";
import type { Benchmark } from "./corpora.ts";
import { ductus, python, timed } from "./measure.ts";

const WITH_TASKS = ["gcj2016-python", "gcj2017-cpp", "cpack", "gcj-ranked"];

/** With the labels that `advise` uses, and with the thesis's. */
export const recommender: Benchmark = async function* (corpora) {
  const columns = [...scoreColumns, confusionColumn];
  yield ["Corpus", "Set", "Files / tasks", ...columns.map(({ title }) => title)];
  for (const name of WITH_TASKS) {
    for (const flags of [[], ["--thesis"]]) {
      const { files, tasks, labels } = ductus<RecommenderResult>("recommender", corpora.path(name), ...flags)
        .result.assessments[0]!;
      const set = [name, flags.length > 0 ? "thesis's" : "advise's", `${grouped(files)} / ${tasks}`];
      for (const label of labels) yield [...set, ...columns.map(({ cell }) => cell(label))];
    }
  }
};

interface Peer {
  readonly corpus: string;
  /** Every so many files are taken. */
  readonly step: number;
  readonly name: string;
  readonly command: () => string[];
  /** For each rule, the peer's words for the same fault. */
  readonly words: Readonly<Record<string, RegExp>>;
}

const GCC_WORDS = {
  "unused-variable": /-Wunused-(but-set-|const-)?variable/,
  "unused-macro": /-Wunused-macros/,
};
const GCC_FLAGS = ["-fsyntax-only", "-Wunused", "-Wunused-macros", "-Wunused-const-variable=1"];

function pyflakes(): string[] {
  const interpreter = python();
  timed(interpreter, ["-m", "pip", "install", "--quiet", "pyflakes"]);
  return [interpreter, "-m", "pyflakes"];
}

const PEERS: readonly Peer[] = [
  {
    corpus: "gcj2016-python",
    step: 1,
    name: "pyflakes",
    command: pyflakes,
    words: { "unused-import": /imported but unused/, "unused-variable": /assigned to but never used/ },
  },
  {
    corpus: "cpack",
    step: 1,
    name: "gcc",
    command: () => ["gcc", "-x", "c", ...GCC_FLAGS],
    words: GCC_WORDS,
  },
  {
    corpus: "aisoco-dev",
    step: 250,
    name: "g++",
    command: () => ["g++", "-x", "c++", ...GCC_FLAGS],
    words: GCC_WORDS,
  },
];

function placesOf(results: readonly AdvisedFile[], rule: string): Set<string> {
  return new Set(
    results.flatMap(({ id, advice }) =>
      advice
        .filter((each) => each.rule === rule)
        .flatMap((each) => [each, ...each.also].map(({ line }) => `${id}:${line}`)),
    ),
  );
}

/** Lines on which ductus and a compiler or linter find the same fault. Nothing is run. */
export const adviceAgreement: Benchmark = async function* (corpora) {
  yield [
    "Corpus",
    "Files",
    "Rule",
    "Peer",
    "Lines advised on",
    "Of those, the peer's too",
    "Peer's lines",
    "Of those, advised on",
  ];
  for (const { corpus, step, name, command, words } of PEERS) {
    const records = corpora
      .records(corpus)
      .filter((_, at) => at % step === 0)
      .map((record) => ({
        ...record,
        id: corpora.scratchPath(record.id),
        source: normaliseSource(record.source),
      }));
    for (const { id, source } of records) writeFileSync(id, source);
    const { results } = ductus<AdviseResult>("advise", corpora.write(corpus, records)).result;
    const [program, ...flags] = command();
    // Both exit with 1 where they find a fault.
    const { stdout, stderr, error } = spawnSync(program!, [...flags, ...records.map(({ id }) => id)], {
      encoding: "utf8",
      maxBuffer: 2 ** 30,
    });
    if (error) throw error;
    const warnings = `${stdout}\n${stderr}`.split("\n");
    for (const [rule, pattern] of Object.entries(words)) {
      const ours = placesOf(results, rule);
      const theirs = new Set(
        warnings.filter((line) => pattern.test(line)).map((line) => line.split(":", 2).join(":")),
      );
      const both = [...ours].filter((place) => theirs.has(place)).length;
      const counts = [ours, theirs].flatMap(({ size }) => [
        grouped(size),
        size > 0 ? percent(safeShare(both, size)) : "–",
      ]);
      yield [corpus, grouped(records.length), rule, name, ...counts];
    }
  }
};
