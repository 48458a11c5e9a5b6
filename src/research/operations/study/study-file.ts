import { z } from "zod";
import { sum } from "../../../core/lists.ts";
import {
  checkStoredOutput,
  type FileFormat,
  loadStored,
  saveStored,
} from "../../../platform/store/stored-file.ts";
import type { StudyModel } from "../../studies/model.ts";
import { traitSchema } from "../../studies/schema.ts";

export const STUDY_MAGIC: Buffer = Buffer.from("DUCTUS\0S", "latin1");

const floats = z.instanceof(Float32Array);

function fitsTogether({ groups, families, traits, classifier }: StudyModel): boolean {
  const { views, viewWeights, weights, shares } = classifier;
  return (
    [families, viewWeights].every(({ length }) => length === views.length) &&
    [shares, ...traits.map((trait) => trait.groups)].every(({ length }) => length === groups.length) &&
    views.every(({ keys, scales }) => keys.length === scales.length) &&
    weights.length === (sum(views.map(({ keys }) => keys.length)) + 1) * (groups.length - 1)
  );
}

const modelSchema = z
  .object({
    attribute: z.string(),
    groups: z.array(z.string()).min(2),
    balancedAccuracy: z.number(),
    interval: z.tuple([z.number(), z.number()]),
    chance: z.number(),
    p: z.number(),
    confoundedBy: z.string().optional(),
    testedAuthors: z.number(),
    languages: z.array(z.string()),
    families: z.array(z.string()),
    classifier: z.object({
      views: z.array(z.object({ keys: z.instanceof(Int32Array), scales: floats })),
      viewWeights: z.array(z.number()),
      weights: floats,
      shares: z.array(z.number().gt(0).lt(1)),
    }),
    leastMargin: z.number(),
    traits: z.array(traitSchema),
  })
  .refine(fitsTogether);

const studyFile: FileFormat<StudyModel> = {
  name: "study model",
  command: "study -o",
  version: 1,
  signature: STUDY_MAGIC,
  validate: (content) => modelSchema.safeParse(content).data,
};

export function checkStudyOutput(path: string): Promise<void> {
  return checkStoredOutput(path, studyFile);
}

export async function saveStudyModel(path: string, model: StudyModel): Promise<void> {
  await saveStored(path, studyFile, model);
}

export function loadStudyModel(path: string): Promise<StudyModel> {
  return loadStored(path, studyFile);
}
