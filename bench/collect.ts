import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { normaliseSource } from "../src/core/document.ts";
import { range } from "../src/core/lists.ts";
import { quantile } from "../src/core/statistics.ts";
import { grouped, percent } from "../src/core/wording.ts";
import { BLAME } from "../src/research/collectors/git/local-repository.ts";
import type { CollectBlameResult } from "../src/research/operations/collect/result.ts";
import type { Benchmark } from "./corpora.ts";
import { ductus, timed } from "./measure.ts";

const ROUNDS = 3;

/** The whole command against bare calls of `git blame`, one for each file that it took, on this repository. */
export const collectGit: Benchmark = async function* (corpora) {
  const [output, list] = [corpora.scratchPath("history.jsonl"), corpora.scratchPath("blamed")];
  const collect = (): ReturnType<typeof ductus<CollectBlameResult>> => {
    rmSync(output, { force: true });
    return ductus("collect", "git", ".", "-o", output);
  };
  const paths = collect().result.ledger.filter(({ status }) => status === "used");
  writeFileSync(list, paths.map(({ path }) => `${path}\0`).join(""));
  const blame = (atOnce: number): number =>
    timed("sh", ["-c", `xargs -0 -n 1 -P ${atOnce} git ${BLAME.join(" ")} HEAD -- < "$0" > /dev/null`, list])
      .seconds;
  const cores = availableParallelism();
  const rounds = range(ROUNDS).map(() => ({ inTurn: blame(1), atOnce: blame(cores), ...collect() }));
  const median = (name: "inTurn" | "atOnce" | "seconds" | "peakMiB"): number =>
    quantile(
      rounds.map((round) => round[name]),
      0.5,
    );
  const row = (title: string, seconds: number): string[] => [
    title,
    `${seconds.toFixed(2)} s`,
    (median("seconds") / seconds).toFixed(2),
  ];
  const commits = timed("git", ["rev-list", "--count", "HEAD"]).output.trim();
  yield [`${grouped(paths.length)} files, ${commits} commits`, "Time", "`collect git` ÷ this"];
  yield row(`\`collect git\`, in ${median("peakMiB").toFixed(0)} MiB`, median("seconds"));
  yield row("The `git blame` calls, one after another", median("inTurn"));
  yield row(`The same, ${cores} at once`, median("atOnce"));
};

/** Real code in a synthetic history: each file of a corpus is committed by its author, and then collected. */
export const collectGitAttribution: Benchmark = async function* (corpora) {
  const records = corpora.records("github-java40").filter((_, index) => index % 3 === 0);
  const [repository, output] = [corpora.scratchPath("java40.git"), corpora.scratchPath("java40.jsonl")];
  const commits = records.map(({ author, source }, index) =>
    [
      "commit refs/heads/main",
      `committer ${author} <${author}@example.org> ${1_600_000_000 + index} +0000`,
      "data 0",
      `M 100644 inline ${index % 32}/${index}.java`,
      `data ${Buffer.byteLength(source)}`,
      `${source}\n`,
    ].join("\n"),
  );
  execFileSync("git", ["init", "--quiet", "--bare", "--initial-branch=main", repository]);
  execFileSync("git", ["-C", repository, "fast-import", "--quiet"], { input: commits.join("") });
  ductus("collect", "git", repository, "-o", output);
  const collected = readFileSync(output, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  const right = collected.filter(({ id, author, source }) => {
    const original = records[Number(/(\d+)\.java/.exec(id)![1])]!;
    return original.author === author && normaliseSource(original.source) === source;
  });
  const accuracy = (corpus: string): string =>
    percent(
      ductus<{ accuracy: number }>("evaluate", corpus, "--split", "k-fold", "--folds", "3").result.accuracy,
    );
  yield ["A third of `github-java40`", "Files", "With the right author and text", "Accuracy, 3-fold"];
  yield ["As it is", grouped(records.length), "", accuracy(corpora.write("java40-direct", records))];
  yield ["Committed, then collected", grouped(collected.length), grouped(right.length), accuracy(output)];
};
