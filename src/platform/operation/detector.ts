import type { Document } from "../../core/document.ts";
import { InputError } from "../../core/errors.ts";
import { indicesByValue } from "../../core/lists.ts";
import type { Context } from "../../core/runtime.ts";
import { counted } from "../../core/wording.ts";
import { referenceOf } from "../../style/detection/detection.ts";
import { sideOf } from "../../style/detection/detector.ts";
import type { Reference } from "../../style/detection/reference.ts";
import { type DetectorModel, isDetectorModel } from "../../style/detection/scoring.ts";
import { readCorpus, readInputs } from "../intake/read.ts";
import type { Run } from "./run.ts";

export async function loadDetector(run: Run, path: string): Promise<DetectorModel> {
  const model = await run.loadModel(path);
  if (isDetectorModel(model)) return model;
  throw new InputError([
    `${path} is not a detector.`,
    'Make one with "ductus train", with no --method, on a corpus whose authors are "human" and "machine".',
  ]);
}

/** Authors are taken from records, tables or a folder for each person. Loose files have none, and count too. */
export async function readHumanWork(run: Run, paths: readonly string[]): Promise<readonly Document[]> {
  if (paths.length === 0) return [];
  const loose = await readInputs(paths, run.readOptions());
  if (loose.documents.some(({ author }) => author !== undefined)) return run.record(loose);
  const filed = await readCorpus(paths, run.readOptions()).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
  });
  const authorOf = new Map(filed?.documents.map(({ id, author }) => [id, author]));
  // A single folder that holds every file is not named after a person.
  if (new Set(authorOf.values()).size < 2) return run.record(loose);
  const documents = loose.documents.map((document) => ({ ...document, author: authorOf.get(document.id) }));
  return run.record({ ...loose, documents });
}

/** Scores what `readHumanWork` read, or `sources` in its place, and tells the ledger which files do not count. */
export async function prepareReference(
  run: Run,
  model: DetectorModel,
  human: readonly Document[],
  context: Context,
  sources: readonly string[] = human.map(({ source }) => source),
): Promise<Reference> {
  const scored = human.map((document, index) => ({ ...document, source: sources[index]! }));
  const reference = await referenceOf(model, scored, context);
  const { unused } = reference;
  for (const [index, document] of human.entries()) run.note(document, "skipped", unused[index]);
  for (const [reason, files] of indicesByValue(unused.map((each) => each?.split(":")[0])))
    if (reason) run.warn(`Left out ${counted(files.length, "--human file")}: ${reason}.`);
  if (human.some(({ author = "human" }, index) => !unused[index] && sideOf(author) === 0)) {
    run.warn(
      "--human files with no named author are each taken for another person's. If few people wrote them, name the authors, or false alarms may pass the stated rate.",
    );
  }
  return reference;
}
