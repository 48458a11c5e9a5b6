import { readFile } from "node:fs/promises";
import { z } from "zod";
import { InputError } from "../../../core/errors.ts";
import { sum } from "../../../core/lists.ts";
import {
  decodeContainer,
  encodeContainer,
  isIntact,
  PREAMBLE_BYTES,
  readPreamble,
} from "../../../platform/store/container.ts";
import { describeFailure } from "../../../platform/store/failure.ts";
import { startsWith } from "../../../platform/store/file-start.ts";
import { checkOutput, writeOutput } from "../../../platform/store/output.ts";
import type { StudyModel } from "../../studies/model.ts";
import { traitSchema } from "../../studies/schema.ts";

export const STUDY_MAGIC: Buffer = Buffer.from("DUCTUS\0S", "latin1");
const VERSION = 1;
const WAY_OUT = 'Give a file made by "ductus study -o".';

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

export function checkStudyOutput(path: string): Promise<void> {
  return checkOutput(path, { name: "study model", start: STUDY_MAGIC });
}

export function saveStudyModel(path: string, model: StudyModel): Promise<void> {
  return writeOutput(path, encodeContainer(VERSION, model, STUDY_MAGIC));
}

function contentOf(file: Buffer): StudyModel | undefined {
  try {
    return isIntact(file) ? modelSchema.parse(decodeContainer(file)) : undefined;
  } catch {
    return undefined;
  }
}

export async function loadStudyModel(path: string): Promise<StudyModel> {
  let file: Buffer;
  try {
    if (!(await startsWith(path, STUDY_MAGIC)))
      throw new InputError([`${path} is not a ductus study model.`, WAY_OUT]);
    // A copy, since the arrays are views of a buffer that the file must start.
    file = Buffer.from(new Uint8Array(await readFile(path)).buffer);
  } catch (error) {
    throw describeFailure(error, `Cannot read the study model ${path}`, WAY_OUT);
  }
  const version = file.length < PREAMBLE_BYTES ? VERSION : readPreamble(file).version;
  if (version > VERSION) {
    throw new InputError([
      `${path} has study format version ${version}, newer than the ${VERSION} that this ductus reads.`,
      "Upgrade ductus.",
    ]);
  }
  const model = contentOf(file);
  if (model) return model;
  throw new InputError([
    `${path} is cut off or damaged.`,
    "Copy it again from where it came, or run the study again.",
  ]);
}
