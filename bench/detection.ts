import type { DetectResult } from "../src/attribution/operations/detect.declaration.ts";
import type { AuthoredDocument } from "../src/core/document.ts";
import { indicesByValue, mean, pick, range } from "../src/core/lists.ts";
import { Random } from "../src/core/random.ts";
import { grouped, percent } from "../src/core/wording.ts";
import type { EvaluateResult } from "../src/research/operations/evaluate/evaluate.declaration.ts";
import type { Benchmark, Corpora } from "./corpora.ts";
import { ductus } from "./measure.ts";

const CORPORA = [
  { name: "machine-whodunit", split: "by-task", heldOut: 0.5 },
  { name: "machine-semeval", split: "k-fold", heldOut: 0.2 },
  { name: "machine-answers", split: "by-task", heldOut: 0.25 },
];
/** Each pair shares Python and nothing else. The last has people alone, with their names. */
const DIRECTIONS = [
  ["machine-semeval", "machine-whodunit"],
  ["machine-whodunit", "machine-semeval"],
  ["machine-semeval", "gcj2016-python"],
] as const;
const HUMAN_FILES = 200;
/** Of the known-human files, as the threshold depends on which they are. */
const DRAWS = 5;
const VERDICT_COLUMNS = [
  "Files",
  "Machines caught",
  "Humans called machine",
  "In the worst draw",
  "Declined",
];

const isMachine = ({ author }: AuthoredDocument): boolean => author === "machine";
const isPython = ({ language }: AuthoredDocument): boolean => language === "python";

const taskOf = ({ task, id }: AuthoredDocument): string => task ?? id;

/** A file that gets no verdict counts as not caught. */
function verdicts(corpora: Corpora, model: string, records: readonly AuthoredDocument[]): string[] {
  const draws = range(DRAWS).map((seed) => {
    const people = new Random(seed, "human").shuffled(records.filter((record) => !isMachine(record)));
    const inputs = [...people.slice(HUMAN_FILES), ...records.filter(isMachine)];
    const human = corpora.write("human", people.slice(0, HUMAN_FILES));
    const { results } = ductus<DetectResult>(
      "detect",
      model,
      corpora.write("inputs", inputs),
      "--human",
      human,
    ).result;
    const marked = results.map(({ verdict }) => Number(verdict === "machine"));
    return {
      accused: mean(marked.slice(0, people.length - HUMAN_FILES)),
      caught: mean(marked.slice(people.length - HUMAN_FILES)),
      declined: mean(results.map(({ verdict }) => Number(verdict === "not-enough-evidence"))),
    };
  });
  return [
    grouped(records.length - HUMAN_FILES),
    records.some(isMachine) ? percent(mean(draws.map(({ caught }) => caught))) : "",
    percent(mean(draws.map(({ accused }) => accused))),
    percent(Math.max(...draws.map(({ accused }) => accused))),
    percent(mean(draws.map(({ declined }) => declined))),
  ];
}

export const detectionF1: Benchmark = async function* (corpora) {
  yield ["Corpus", "Split", "Macro F1", "Whitespace neutralised"];
  for (const { name, split } of CORPORA) {
    const f1 = (...method: string[]): string =>
      ductus<EvaluateResult>(
        "evaluate",
        corpora.path(name),
        "--split",
        split,
        "--folds",
        "5",
        ...method,
      ).result.macroF1.toFixed(3);
    yield [name, split, f1(), f1("--method", "detector-neutral")];
  }
};

export const detectionWithin: Benchmark = async function* (corpora) {
  yield ["Corpus", ...VERDICT_COLUMNS];
  const model = corpora.scratchPath("within.ductus");
  for (const { name, heldOut } of CORPORA) {
    const records = corpora.records(name);
    const tasks = new Random(1, "held out").shuffled(new Set(records.map(taskOf)));
    const unseen = new Set(tasks.slice(0, heldOut * tasks.length));
    const test = records.filter((record) => unseen.has(taskOf(record)));
    const train = records.filter((record) => !unseen.has(taskOf(record)));
    ductus("train", corpora.write("train", train), "-o", model);
    const python = test.filter(isPython);
    const isMixed = python.length > 0 && python.length < test.length;
    if (isMixed) yield [`${name}, Python`, ...verdicts(corpora, model, python)];
    yield [isMixed ? `${name}, all languages` : name, ...verdicts(corpora, model, test)];
  }
};

export const detectionAcross: Benchmark = async function* (corpora) {
  yield ["Trained on", "Run on", ...VERDICT_COLUMNS];
  for (const [home, away] of indicesByValue(DIRECTIONS.map(([from]) => from))) {
    const model = corpora.scratchPath("across.ductus");
    ductus("train", corpora.path(home), "-o", model);
    for (const [, name] of pick(DIRECTIONS, away))
      yield [home, name, ...verdicts(corpora, model, corpora.records(name).filter(isPython))];
  }
};
