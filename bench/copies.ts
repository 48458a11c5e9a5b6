import type { AuthoredDocument } from "../src/core/document.ts";
import { indicesByValue, mean, pick, sum } from "../src/core/lists.ts";
import { percent } from "../src/core/wording.ts";
import type { CopiesResult } from "../src/index.ts";
import { type Detection, dolos, jplag, type ScoredPair } from "./copy-peers.ts";
import type { Benchmark, Corpora } from "./corpora.ts";
import { type Lab, writeCourse } from "./courses.ts";
import { ductus } from "./measure.ts";

type Detector = (
  corpora: Corpora,
  name: string,
  records: readonly AuthoredDocument[],
  top: number,
) => Detection;

const detectors: Readonly<Record<string, Detector>> = {
  ductus(corpora, name, records, top): Detection {
    const { result, seconds } = ductus<CopiesResult>(
      "copies",
      corpora.write(name, records),
      "--top",
      String(top),
    );
    return { pairs: result.pairs, seconds };
  },
  "Dolos 3.5": dolos,
  "JPlag 5.1": jplag,
};

/** Equal scores are one step, as in scikit-learn. */
function averagePrecision(items: readonly { score: number; isPositive: boolean }[]): number {
  const sorted = items.toSorted((a, b) => b.score - a.score);
  let [seen, found, total] = [0, 0, 0];
  for (const positions of indicesByValue(sorted.map(({ score }) => score)).values()) {
    const hits = pick(sorted, positions).filter(({ isPositive }) => isPositive).length;
    [seen, found] = [seen + positions.length, found + hits];
    total += (hits * found) / seen;
  }
  return total / found;
}

/** Each record's nearest by another author. */
function nearestOf(
  pairs: readonly ScoredPair[],
  records: readonly AuthoredDocument[],
): Map<string, { id: string; score: number }> {
  const authors = new Map(records.map(({ id, author }) => [id, author]));
  const nearest = new Map<string, { id: string; score: number }>();
  for (const { a, b, score } of pairs.filter((pair) => authors.get(pair.a) !== authors.get(pair.b))) {
    for (const [own, id] of [
      [a, b],
      [b, a],
    ] as const)
      if (score > (nearest.get(own)?.score ?? -1)) nearest.set(own, { id, score });
  }
  return nearest;
}

function labelledScores({ pairs }: Detection, records: readonly AuthoredDocument[]): string[] {
  const nearest = nearestOf(pairs, records);
  const groupOf = new Map(records.map(({ id, attributes }) => [id, attributes!.group]));
  const tasks = [...indicesByValue(records.map(({ task }) => task)).values()].map((positions) =>
    pick(records, positions),
  );
  const inGroups = tasks.flatMap((task) =>
    [...indicesByValue(task.map(({ id }) => groupOf.get(id)))].flatMap(([group, members]) =>
      group && members.length > 1 ? pick(task, members) : [],
    ),
  );
  const ranked = tasks
    .filter((task) => task.filter(({ attributes }) => attributes!.similar).length >= 5)
    .flat()
    .map(({ id, attributes }) => ({
      score: nearest.get(id)?.score ?? 0,
      isPositive: Boolean(attributes!.similar),
    }));
  const hits = inGroups.map(({ id }) => Number(groupOf.get(nearest.get(id)?.id ?? "") === groupOf.get(id)));
  return [percent(mean(hits)), averagePrecision(ranked).toFixed(3)];
}

function conplagScore({ pairs }: Detection, records: readonly AuthoredDocument[]): string {
  const pairOf = new Map(records.map(({ id, attributes }) => [id, attributes!.pair]));
  const scores = new Map(
    pairs.flatMap(({ a, b, score }) => (pairOf.get(a) === pairOf.get(b) ? [[pairOf.get(a), score]] : [])),
  );
  const labels = new Map(
    records.map(({ attributes }) => [attributes!.pair, Boolean(attributes!.plagiarised)]),
  );
  return averagePrecision(
    [...labels].map(([pair, isPositive]) => ({ score: scores.get(pair) ?? 0, isPositive })),
  ).toFixed(3);
}

/** The peers compare every pair, so only Code Jam's smaller tasks are used. */
function rewrites(corpora: Corpora): { records: AuthoredDocument[]; originals: Map<string, string> } {
  const all = corpora.records("gcj2020");
  const sizes = indicesByValue(all.map(({ task }) => task));
  const small = all.filter(({ task }) => sizes.get(task)!.length >= 100 && sizes.get(task)!.length <= 400);
  const originals = new Map(
    small.filter(({ attributes }) => attributes?.generator).map(({ id, author }) => [id, author]),
  );
  return {
    records: small.map((record) => (originals.has(record.id) ? { ...record, author: record.id } : record)),
    originals,
  };
}

export const copies: Benchmark = async function* (corpora) {
  const course = corpora.records("sarajevo").filter(({ task }) => /^A2016-Z[234]/.test(task!));
  const conplag = corpora.records("conplag");
  const { records, originals } = rewrites(corpora);
  const authors = new Map(records.map(({ id, author }) => [id, author]));
  yield [
    "Tool",
    "A2016: nearest is in the group",
    "Average precision",
    "Time",
    "ConPlag: average precision",
    `GPT-4o's ${originals.size} rewrites: nearest is the original`,
  ];
  for (const [name, detect] of Object.entries(detectors)) {
    const found = detect(corpora, "course", course, 1);
    const nearest = nearestOf(detect(corpora, "rewrites", records, 1).pairs, records);
    const traced = [...originals].map(([id, author]) =>
      Number(authors.get(nearest.get(id)?.id ?? "") === author),
    );
    yield [
      name,
      ...labelledScores(found, course),
      `${found.seconds.toFixed(1)} s`,
      conplagScore(detect(corpora, "conplag", conplag, 300), conplag),
      percent(mean(traced)),
    ];
  }
};

function flaggedIn({ tasks }: CopiesResult): string[] {
  return tasks.flatMap(({ submissions }) =>
    submissions.filter(({ flagged }) => flagged).map(({ name }) => name),
  );
}

export const copiesFlags: Benchmark = async function* (corpora) {
  yield ["Who or what", "Count", "Flagged"];
  const share = (label: string, names: readonly string[], flagged: ReadonlySet<string>): string[] => [
    label,
    String(names.length),
    percent(mean(names.map((name) => Number(flagged.has(name))))),
  ];
  for (const name of ["gcj2017-cpp", "gcj2016-python", "cpack"]) {
    // Each year of `cpack` is a class.
    const records = corpora
      .records(name)
      .map((each) => ({ ...each, task: `${each.task} ${each.attributes?.year ?? ""}` }));
    const { result } = ductus<CopiesResult>("copies", corpora.write(name, records));
    yield share(
      `Files of \`${name}\``,
      records.map(({ id }) => id),
      new Set(flaggedIn(result)),
    );
  }
  const course = corpora.records("sarajevo").filter(({ task }) => task!.startsWith("A2016"));
  const homework = course.filter(({ task }) => task!.startsWith("A2016-Z3"));
  const lab = labOf(homework, ({ author }) => author);
  const flagged = new Set(flaggedIn(ductus<CopiesResult>("copies", ...writeCourse(corpora, [lab])).result));
  const labelled = (records: readonly AuthoredDocument[], label: string): string[] => [
    ...new Set(records.filter(({ attributes }) => attributes![label]).map(({ author }) => author)),
  ];
  const everLabelled = new Set(labelled(course, "plagiarised"));
  yield share(
    "A2016, homework 3: students whose code was found similar",
    labelled(homework, "similar"),
    flagged,
  );
  yield share("… students found out in any way", labelled(homework, "plagiarised"), flagged);
  yield share(
    "… students never labelled",
    [...lab.keys()].filter((student) => !everLabelled.has(student)),
    flagged,
  );
};

function labOf(
  records: readonly AuthoredDocument[],
  studentOf: (record: AuthoredDocument, index: number) => string,
): Lab {
  return new Map(
    [...indicesByValue(records.map(studentOf))].map(([student, own]) => [
      student,
      Object.fromEntries(
        pick(records, own).map(({ task, language, source }, at) => [`${task ?? at}.${language}`, source]),
      ),
    ]),
  );
}

export const copiesCost: Benchmark = async function* (corpora) {
  const records = corpora.records("aisoco-train");
  yield ["Submissions", "Archived", "Code", "Time", "Peak memory"];
  for (const count of [300, 3000]) {
    const files = 3;
    const own = records.slice(0, (files * count * 13) / 3);
    const [current, old] = [own.slice(0, files * count), own.slice(files * count)].map((some, year) =>
      labOf(some, (_, index) => `s${year}x${Math.floor(index / files)}`),
    );
    const [archive, exported] = writeCourse(corpora, [old!, current!]);
    const { seconds, peakMiB } = ductus("copies", exported!, "--archive", archive!);
    const megabytes = sum(own.map(({ source }) => source.length)) / 1e6;
    yield [
      ...[current!.size, old!.size].map(String),
      `${megabytes.toFixed(0)} MB`,
      `${seconds.toFixed(1)} s`,
      `${peakMiB.toFixed(0)} MiB`,
    ];
  }
};
