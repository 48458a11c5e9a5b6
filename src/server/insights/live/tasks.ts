// What a thread does for the Insights page.

import { readFile } from "node:fs/promises";
import { workerData } from "piscina";
import { distinctSorted } from "../../../core/lists.ts";
import { Adviser } from "../../../insights/advice/advising.ts";
import type { AdvisedFile } from "../../../insights/advice/schema.ts";
import type { Change } from "../../../insights/changes/schema.ts";
import type { MeasuredFile } from "../../../insights/metrics/schema.ts";
import { type Guide, NO_GUIDE, prepareGuide, taskIn } from "../../../insights/operations/guide.ts";
import {
  documentOf,
  type Inspection,
  inspectText,
  measureText,
  rewriteText,
  type Text,
} from "../../../insights/operations/live.ts";
import { loadRecommenders } from "../../../insights/operations/recommender-file.ts";
import { studiesFrom } from "../../../library/studies.ts";
import { loadStudyModel } from "../../../research/operations/study/study-file.ts";
import type { StudyModel } from "../../../research/studies/model.ts";
import { shipped } from "../../shipped.ts";
import { LruCache } from "../lru-cache.ts";
import type { Preloaded } from "../preloaded.ts";
import { type Basis, MOST_STUDIES, type Rewriting, studySchema } from "./contract.ts";

/** A `Choice`, with the workspace's files in place of ids. */
export interface ResolvedChoice {
  readonly guide: "none" | "offered" | "example" | { readonly file: string };
  readonly recommender?: string;
  readonly studies?: readonly string[];
}

export interface ComparisonTask {
  readonly text: Text;
  readonly chosen: ResolvedChoice;
}

const preloaded: Preloaded = workerData;
const advisers = new LruCache<{ guide: Guide; adviser: Adviser }>(6);
const models = new LruCache<StudyModel>(MOST_STUDIES);

async function studiesFor({ studies }: ResolvedChoice): Promise<readonly StudyModel[]> {
  return studies
    ? Promise.all(studies.map((path) => models.get(path, () => loadStudyModel(path))))
    : preloaded.studies;
}

async function loadGuide({ guide }: ResolvedChoice): Promise<Guide> {
  if (guide === "none") return NO_GUIDE;
  if (guide === "offered") return preloaded.guide!;
  if (guide === "example")
    return (await prepareGuide({ reference: [shipped("examples/known")], threads: 1, mayBlock: true })).guide;
  return JSON.parse(await readFile(guide.file, "utf8"));
}

function adviserFor(chosen: ResolvedChoice): Promise<{ guide: Guide; adviser: Adviser }> {
  return advisers.get(JSON.stringify([chosen.guide, chosen.recommender]), async () => {
    const loaded = await loadGuide(chosen);
    const saved = chosen.recommender ? await loadRecommenders(chosen.recommender) : preloaded.recommenders;
    // Of two for one language, the later stays.
    const byLanguage = new Map(
      [...loaded.recommenders, ...saved].map((each) => [each.assessment.language, each]),
    );
    const guide = { ...loaded, recommenders: [...byLanguage.values()] };
    return { guide, adviser: new Adviser(guide) };
  });
}

async function inspect({ text, chosen }: ComparisonTask): Promise<Inspection> {
  const { guide, adviser } = await adviserFor(chosen);
  const task = text.task === undefined ? undefined : taskIn(guide, text.task);
  const studied = await studiesFor(chosen);
  const studies = studied.length > 0 ? studiesFrom(studied) : undefined;
  const inspection = await inspectText(documentOf({ ...text, task }), adviser, studies);
  const { diagnosis } = inspection.advice;
  // Its id is a path on the server, and may name a classmate of whoever asks.
  if (diagnosis.basis === "compared" && typeof chosen.guide === "string") diagnosis.reference = undefined;
  return inspection;
}

export const liveTasks = {
  inspect,
  async metrics({ text, chosen }: ComparisonTask): Promise<MeasuredFile> {
    if (chosen.guide === "none" && text.task === undefined) return measureText(documentOf(text));
    return (await inspect({ text, chosen: { ...chosen, studies: [] } })).metrics;
  },
  async advise(asked: ComparisonTask): Promise<AdvisedFile> {
    return (await inspect(asked)).advice;
  },
  rewrite({ keepNames, removeNames, ...text }: Rewriting): Promise<Change> {
    return rewriteText(documentOf(text), { keepNames, removeNames });
  },
  async basis(chosen: ResolvedChoice): Promise<Basis> {
    const { references, recommenders, tasks } = (await adviserFor(chosen)).guide;
    return {
      solutions: references.length,
      languages: distinctSorted(references.map(({ language }) => language)),
      tasks: [...tasks],
      assessments: recommenders.map(({ assessment }) => assessment),
      studies: (await studiesFor(chosen)).map((model) => studySchema.parse(model)),
    };
  },
};
