import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { normaliseSource } from "../src/core/document.ts";
import { grouped, percent } from "../src/core/wording.ts";
import type { MeasuredFile } from "../src/insights/metrics/schema.ts";
import type { MetricsResult } from "../src/insights/operations/metrics.declaration.ts";
import type { Benchmark, Corpora } from "./corpora.ts";
import { ductus, python, timed } from "./measure.ts";

interface PeerFile {
  readonly functions: readonly (readonly [line: number, endLine: number, cyclomatic: number])[];
  /** The lines of each kind. */
  readonly differences: Readonly<Record<string, readonly number[]>>;
}

/** A function that either tool found. One that the other missed is a disagreement. */
interface Compared {
  readonly agrees: boolean;
  readonly differences: readonly string[];
}

const trials = [
  { corpus: "aisoco-dev", extension: "cpp", peer: "lizard" },
  { corpus: "gcj2016-python", extension: "py", peer: "radon" },
] as const;

/** Runs lizard's own command, and then prints the peak memory of its largest process. */
const LIZARD = `import resource, subprocess, sys
subprocess.run([sys.executable, "-m", "lizard", *sys.argv[1:]])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)`;

function peers(): string {
  const interpreter = python();
  timed(interpreter, ["-m", "pip", "install", "--quiet", "lizard", "radon"]);
  return interpreter;
}

function unpack(corpora: Corpora, { corpus, extension }: (typeof trials)[number]): string {
  const folder = corpora.scratchPath(corpus);
  mkdirSync(folder, { recursive: true });
  for (const [index, { source }] of corpora.records(corpus).entries())
    writeFileSync(join(folder, `${index}.${extension}`), normaliseSource(source));
  return folder;
}

function compare({ functions }: MeasuredFile, peer: PeerFile): Compared[] {
  const within = (first: number, last: number): string[] =>
    Object.keys(peer.differences).filter((kind) =>
      peer.differences[kind]!.some((line) => line >= first && line <= last),
    );
  const unmatched = new Set(peer.functions);
  const own = functions.map(({ line, endLine, cyclomatic }) => {
    const twin = [...unmatched].find(([first]) => first === line);
    if (twin) unmatched.delete(twin);
    return { agrees: twin?.[2] === cyclomatic, differences: within(line, Math.max(endLine, twin?.[1] ?? 0)) };
  });
  return [
    ...own,
    ...[...unmatched].map(([first, last]) => ({ agrees: false, differences: within(first, last) })),
  ];
}

export const metricsAgreement: Benchmark = async function* (corpora) {
  yield ["Cyclomatic complexity per function", "Functions", "Agree"];
  const row = (title: string, some: readonly Compared[]): string[] => [
    title,
    grouped(some.length),
    some.length > 0 ? percent(some.filter(({ agrees }) => agrees).length / some.length, 2) : "–",
  ];
  for (const trial of trials) {
    const folder = unpack(corpora, trial);
    const theirs: Record<string, PeerFile | null> = JSON.parse(
      timed(peers(), ["bench/peers/cyclomatic.py", trial.peer, folder]).output,
    );
    const { results } = ductus<MetricsResult>("metrics", folder).result;
    const read = results.filter(({ id }) => theirs[basename(id)]);
    const comparedIn = (files: readonly MeasuredFile[]): Compared[] =>
      files.flatMap((file) => compare(file, theirs[basename(file.id)]!));
    const plain = (some: readonly Compared[]): Compared[] =>
      some.filter(({ differences }) => differences.length === 0);
    const all = comparedIn(read);
    yield row(
      `\`${trial.corpus}\`, against ${trial.peer}, which reads ${grouped(read.length)} of ${grouped(results.length)} files`,
      all,
    );
    yield row("… with none of the documented differences", plain(all));
    const broken = read.filter(({ approximate }) => approximate);
    yield row(
      `… … of those, in the ${grouped(broken.length)} files marked approximate`,
      plain(comparedIn(broken)),
    );
    for (const kind of Object.keys(theirs[basename(read[0]!.id)]!.differences))
      yield row(
        `… set aside: ${kind}`,
        all.filter(({ differences }) => differences.includes(kind)),
      );
  }
};

export const metricsSpeed: Benchmark = async function* (corpora) {
  const cores = availableParallelism();
  const folder = unpack(corpora, trials[0]);
  yield [`AI-SOCO dev, on ${cores} cores`, "Time", "Peak memory", "Times as fast as lizard"];
  const lizard = timed(peers(), ["-c", LIZARD, "--csv", "--working_threads", String(cores), folder]);
  const row = (title: string, seconds: number, peakMiB: number): string[] => [
    title,
    `${seconds.toFixed(1)} s`,
    `${peakMiB.toFixed(0)} MiB`,
    (lizard.seconds / seconds).toFixed(2),
  ];
  const peakKiB = Number(lizard.output.trimEnd().split("\n").at(-1));
  yield row("lizard, a folder of files; its largest process", lizard.seconds, peakKiB / 1024);
  for (const [title, input] of [
    ["ductus, the same folder", folder],
    ["ductus, the JSON Lines corpus", corpora.path(trials[0].corpus)],
  ] as const) {
    const { seconds, peakMiB } = ductus("metrics", input);
    yield row(title, seconds, peakMiB);
  }
};
