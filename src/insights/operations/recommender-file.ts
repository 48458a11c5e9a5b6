import { readFile } from "node:fs/promises";
import { z } from "zod";
import { InputError } from "../../core/errors.ts";
import { decodeText } from "../../platform/intake/text.ts";
import { describeFailure } from "../../platform/store/failure.ts";
import { checkOutput, writeOutput } from "../../platform/store/output.ts";
import { COLUMN_COUNT } from "../causes/fitting.ts";
import { type Recommender, recommenderSchema } from "../causes/schema.ts";

const FORMAT = "ductus-recommender";
/** Version 2 added the encoder. A file without one is still written as version 1. */
const VERSION = 2;
const WAY_OUT = 'Give a file made by "ductus recommender".';

const headSchema = z.object({ format: z.literal(FORMAT), version: z.number() });
const contentSchema = z.object({
  recommenders: z
    .array(recommenderSchema.refine(hasAllColumns))
    .min(1)
    .refine((all) => new Set(all.map(({ assessment }) => assessment.encoder?.fingerprint)).size === 1),
});

function hasAllColumns({ assessment, fitted: { centres, deviations, labels } }: Recommender): boolean {
  const columns = COLUMN_COUNT + (assessment.encoder?.dimensions ?? 0);
  const isWhole = ({ share, weights }: (typeof labels)[number]): boolean =>
    weights ? weights.length === 2 * (columns + 1) : share === 0 || share === 1;
  return centres.length === columns && deviations.length === columns && labels.every(isWhole);
}

export function checkRecommenderOutput(path: string): Promise<void> {
  return checkOutput(path, { name: "recommender", start: Buffer.from(`{"format":"${FORMAT}"`) });
}

/** It holds weights and scores, and no code or names. */
export function saveRecommenders(path: string, recommenders: readonly Recommender[]): Promise<void> {
  const version = recommenders.some(({ assessment }) => assessment.encoder) ? VERSION : 1;
  return writeOutput(path, `${JSON.stringify({ format: FORMAT, version, recommenders })}\n`);
}

export async function loadRecommenders(path: string): Promise<Recommender[]> {
  let content: unknown;
  try {
    content = JSON.parse(decodeText(await readFile(path)));
  } catch (error) {
    if (!(error instanceof SyntaxError))
      throw describeFailure(error, `Cannot read the recommender ${path}`, WAY_OUT);
  }
  const head = headSchema.safeParse(content).data;
  if (!head) throw new InputError([`${path} is not a ductus recommender, or is cut off.`, WAY_OUT]);
  if (head.version > VERSION) {
    throw new InputError([
      `${path} has recommender format version ${head.version}, newer than the ${VERSION} that this ductus reads.`,
      "Upgrade ductus.",
    ]);
  }
  const whole = contentSchema.safeParse(content).data;
  if (!whole)
    throw new InputError([`${path} is damaged.`, "Copy it again from where it came, or train it again."]);
  return whole.recommenders;
}
