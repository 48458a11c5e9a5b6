import type { ClusterResult } from "../src/attribution/operations/cluster.declaration.ts";
import type { AuthoredDocument } from "../src/core/document.ts";
import { distinctSorted, indicesByValue, pick } from "../src/core/lists.ts";
import { grouped } from "../src/core/wording.ts";
import type { Benchmark } from "./corpora.ts";
import { ductus } from "./measure.ts";

const CORPORA = ["aisoco-dev", "gcj2017-cpp", "gcj2016-python", "cpack"];
/** Every third author trains the model. The thresholds were chosen on the next, so the last is clustered. */
const Third = { model: 0, clustered: 2 } as const;
const AUTHORS = 30;
const MOST_FILES_EACH = 10;

function sample(records: readonly AuthoredDocument[], third: number): AuthoredDocument[] {
  const byAuthor = indicesByValue(records.map(({ author }) => author));
  return distinctSorted(byAuthor.keys())
    .filter((_, index) => index % 3 === third)
    .slice(0, AUTHORS)
    .flatMap((author) => pick(records, byAuthor.get(author)!.slice(0, MOST_FILES_EACH)));
}

function figures(...args: string[]): string[] {
  const { groups, files, agreement } = ductus<ClusterResult>("cluster", ...args).result;
  const alone = files.filter(({ group }) => group === undefined).length;
  const { authors, precision, recall, f1, adjustedRand } = agreement!;
  return [
    grouped(files.length),
    grouped(authors),
    `${groups.length} + ${alone}`,
    ...[precision, recall, f1, adjustedRand].map((value) => value.toFixed(2)),
  ];
}

export const clustering: Benchmark = async function* (corpora) {
  yield ["Corpus", "Given", "Files", "Authors", "Groups + alone", "B-cubed precision", "Recall", "F", "ARI"];
  for (const name of CORPORA) {
    const records = corpora.records(name);
    const model = corpora.scratchPath("others.ductus");
    ductus("train", corpora.write("others", sample(records, Third.model)), "-o", model);
    const clustered = sample(records, Third.clustered);
    const bare = corpora.write(
      "bare",
      clustered.map(({ task: _, ...record }) => record),
    );
    yield [name, "files", ...figures(bare)];
    yield [name, "files, model", ...figures(bare, "--model", model)];
    if (clustered.every(({ task }) => task === undefined)) continue;
    const withTasks = corpora.write("tasks", clustered);
    yield [name, "files, tasks", ...figures(withTasks)];
    yield [name, "files, tasks, model", ...figures(withTasks, "--model", model)];
  }
};
