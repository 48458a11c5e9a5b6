import type { Document } from "../src/core/document.ts";
import type { Files } from "../src/platform/intake/files.fixture.ts";
import { syntheticCorpus, taskNames } from "./synthetic/corpus.fixture.ts";

/** Enough to calibrate on. */
export const known = syntheticCorpus({ authors: 10, tasks: 8 });
/** The same authors, on tasks that are not in `known`. */
export const later = syntheticCorpus({ authors: 10, tasks: taskNames.slice(8, 10) });
/** Too few authors to calibrate on, and so quick to train. */
export const few = syntheticCorpus({ authors: 3, tasks: 4 });

export function asFolder(folder: string, documents: readonly Document[]): Files {
  return Object.fromEntries(documents.map(({ id, source }) => [`${folder}/${id}`, source]));
}
