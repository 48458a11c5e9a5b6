import type { AuthoredDocument, Document } from "../../core/document.ts";
import { InputError } from "../../core/errors.ts";
import { indicesByValue } from "../../core/lists.ts";
import type { Context } from "../../core/runtime.ts";
import { counted, someOf } from "../../core/wording.ts";
import type { Run } from "../../platform/operation/run.ts";
import { type KnownWork, toKnownWork } from "../../style/models/known-work.ts";
import { extractAll } from "../../style/views/extraction.ts";
import type { Needs, Sample } from "../../style/views/sample.ts";

export function requireSeveralAuthors(
  documents: readonly AuthoredDocument[],
  paths: readonly string[],
): void {
  const { author } = documents[0]!;
  if (documents.some((document) => document.author !== author)) return;
  throw new InputError(
    `${someOf(paths)}: every file has the one author "${author}", and telling authors apart takes at least two.\nAdd other people's work, in one folder for each author.`,
  );
}

export function warnOfSingleFiles(run: Run, authorOfEachFile: readonly string[]): void {
  const single = [...indicesByValue(authorOfEachFile)]
    .filter(([, files]) => files.length === 1)
    .map(([author]) => author);
  if (single.length === 0) return;
  run.warn(
    `${counted(single.length, "author has", "authors have")} only one file, too little to show a habit: ${someOf(single.sort())}.`,
  );
}

/** Parses documents, and tells the ledger what the parser found. */
export async function parseDocuments(
  run: Run,
  documents: readonly Document[],
  needs: Needs,
  context: Context,
): Promise<Sample[]> {
  const samples = await extractAll({ ...needs, texts: documents }, context);
  for (const [index, document] of documents.entries())
    run.note(document, "used-with-errors", samples[index]!.problem);
  return samples;
}

export async function parseKnown(
  run: Run,
  documents: readonly AuthoredDocument[],
  needs: Needs,
  context: Context,
): Promise<KnownWork[]> {
  return toKnownWork(documents, await parseDocuments(run, documents, needs, context));
}
