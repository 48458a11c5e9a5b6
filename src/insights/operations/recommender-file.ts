import { z } from "zod";
import {
  checkStoredOutput,
  type FileFormat,
  loadStored,
  saveStored,
} from "../../platform/store/stored-file.ts";
import { COLUMN_COUNT } from "../causes/fitting.ts";
import { type Recommender, recommenderSchema } from "../causes/schema.ts";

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

const recommenderFile: FileFormat<{ recommenders: Recommender[] }> = {
  name: "recommender",
  command: "recommender",
  version: 2,
  signature: "ductus-recommender",
  validate: (content) => contentSchema.safeParse(content).data,
};

export function checkRecommenderOutput(path: string): Promise<void> {
  return checkStoredOutput(path, recommenderFile);
}

/** It holds weights and scores, and no code or names. */
export async function saveRecommenders(path: string, recommenders: readonly Recommender[]): Promise<void> {
  // Version 2 added the encoder, so a file without one is still written as version 1.
  const version = recommenders.some(({ assessment }) => assessment.encoder) ? 2 : 1;
  await saveStored(path, recommenderFile, { recommenders: [...recommenders] }, version);
}

export async function loadRecommenders(path: string): Promise<Recommender[]> {
  return (await loadStored(path, recommenderFile)).recommenders;
}
