import { Random } from "../src/core/random.ts";
import { grouped, percent, percentRange } from "../src/core/wording.ts";
import type { StudyResult } from "../src/research/operations/study/study.declaration.ts";
import type { Benchmark, Corpora } from "./corpora.ts";
import { ductus } from "./measure.ts";

const CORPUS = "gcj-ranked";
const LOW_AGAINST_REST: readonly string[] = ["--by", "expertise", "--group", "rest=medium,high"];
const HEADER: readonly string[] = [
  "Files",
  "Chance",
  "Views",
  "95% interval",
  "p",
  "Forest",
  "Views by file",
  "Forest by file",
];

function row(title: string, { groups, chance, interval, permutation, classifiers }: StudyResult): string[] {
  return [
    title,
    grouped(groups.reduce((total, { files }) => total + files, 0)),
    percent(chance),
    percent(classifiers[0]!.balancedAccuracy),
    percentRange(interval),
    permutation.p.toFixed(2),
    percent(classifiers[1]!.balancedAccuracy),
    ...classifiers.map(({ inflatedByFile }) => percent(inflatedByFile!)),
  ];
}

function withShuffledExpertise(corpora: Corpora): string {
  const records = corpora.records(CORPUS);
  const ofAuthors = new Map(records.map(({ author, attributes }) => [author, attributes?.expertise]));
  const labels = new Random(1, "shuffled-study").shuffled(ofAuthors.values());
  const shuffled = new Map([...ofAuthors.keys()].map((author, at) => [author, labels[at]]));
  return corpora.write(
    "shuffled",
    records.map((record) => ({ ...record, attributes: { expertise: shuffled.get(record.author) } })),
  );
}

/** Two studies, and what they cost beside training on the same corpus. */
export const study: Benchmark = async function* (corpora) {
  const corpus = corpora.path(CORPUS);
  const training = ductus("train", corpus, "-o", corpora.scratchPath("ranked.ductus"));
  const run = (title: string, ...flags: string[]): string[] => {
    const { result, seconds, peakMiB } = ductus<StudyResult>("study", corpus, ...flags);
    const against = `${(seconds / training.seconds).toFixed(1)}×`;
    return [...row(title, result), `${seconds.toFixed(0)} s`, against, `${grouped(Math.round(peakMiB))} MiB`];
  };
  yield [`\`${CORPUS}\``, ...HEADER, "Time", "Against `train`", "Peak memory"];
  yield run("Low expertise against the rest", ...LOW_AGAINST_REST);
  yield run("Region: five continents", "--by", "region");
};

export const studyControls: Benchmark = async function* (corpora) {
  const run = (title: string, corpus: string, ...flags: string[]): string[] =>
    row(title, ductus<StudyResult>("study", corpus, ...flags).result);
  const corpus = corpora.path(CORPUS);
  yield [`\`${CORPUS}\``, ...HEADER];
  yield run(
    "Low against the rest, labels shuffled among authors",
    withShuffledExpertise(corpora),
    ...LOW_AGAINST_REST,
  );
  yield run(
    "Low against the rest, matched by region and task",
    corpus,
    ...LOW_AGAINST_REST,
    "--stratify",
    "region,task",
  );
};

/** The group tables of Abdullah's thesis, on its capped samples. Its own figures are by file, on Codeforces. */
export const studyThesis: Benchmark = async function* (corpora) {
  yield [`\`${CORPUS}\`, capped`, ...HEADER, "Thesis: forest", "Thesis: BERT"];
  const studies: readonly (readonly [
    title: string,
    flags: readonly string[],
    forest: string,
    bert: string,
  ])[] = [
    ["Expertise, three groups", ["--by", "expertise", "--stratify", "region"], "49.12%", "–"],
    ["Expertise, two groups", [...LOW_AGAINST_REST, "--stratify", "region"], "58.64%", "74.54%"],
    // The corpus has continents, where the thesis has ten countries in two groups.
    [
      "Region, two groups: Asia against the rest",
      ["--by", "region", "--group", "asia=asia", "--group", "rest=*", "--stratify", "expertise"],
      "65.90%",
      "85.22%",
    ],
  ];
  for (const [title, flags, ...published] of studies) {
    const { result } = ductus<StudyResult>("study", corpora.path(CORPUS), ...flags, "--balance", "capped");
    yield [...row(title, result), ...published];
  }
};
