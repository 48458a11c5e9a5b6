import { parseKnown, requireSeveralAuthors } from "../../attribution/operations/known.ts";
import type { AuthoredDocument } from "../../core/document.ts";
import { InputError } from "../../core/errors.ts";
import { range } from "../../core/lists.ts";
import type { Context } from "../../core/runtime.ts";
import { counted } from "../../core/wording.ts";
import type { Run } from "../../platform/operation/run.ts";
import { defaultSplit } from "../../style/splits/default-split.ts";
import type { Split } from "../../style/splits/split.ts";
import { splitNamed } from "../../style/splits/splits.ts";
import type { Needs } from "../../style/views/sample.ts";
import { authorsOf, crossValidation, type Trial } from "../evaluation/trials.ts";
import type { ProtocolOptions } from "./fields.ts";

/** A protocol whose files are read and found fit for it, but not yet parsed. */
export interface ProtocolPlan {
  readonly split: string;
  readonly documents: readonly AuthoredDocument[];
  /** The files of `--test`. */
  readonly heldOut?: readonly AuthoredDocument[];
  trials(needs: Needs, context: Context): Promise<Trial[]>;
}

function withWhatSplitNeeds(
  run: Run,
  documents: readonly AuthoredDocument[],
  { name, needs }: Split,
): readonly AuthoredDocument[] {
  if (!needs) return documents;
  const lacking = documents.filter((document) => document[needs] === undefined);
  if (lacking.length === documents.length) {
    throw new InputError(
      `--split ${name}: no file has a ${needs}.\nGive each record a "${needs}" field or the table a ${needs} column, or use --split k-fold.`,
    );
  }
  for (const document of lacking)
    run.note(document, "skipped", `has no ${needs}, which --split ${name} needs`);
  if (lacking.length > 0) run.warn(`Skipped ${counted(lacking.length, "file")} with no ${needs}.`);
  return documents.filter((document) => document[needs] !== undefined);
}

async function planSplit(run: Run, options: ProtocolOptions): Promise<ProtocolPlan> {
  const { corpus, folds, repeats = 1, seed } = options;
  const asked = options.split === undefined ? undefined : splitNamed(options.split);
  const read = await run.readCorpus(corpus);
  // A split that the user did not ask for must not cost them files.
  const documents = asked ? withWhatSplitNeeds(run, read, asked) : read;
  const split = asked ?? defaultSplit(documents);
  requireSeveralAuthors(documents, corpus);
  // A number of folds that cannot be had is refused before the long work.
  split.folds(documents, { folds, seed });
  return {
    split: split.name,
    documents,
    trials: async (needs, context) =>
      crossValidation(await parseKnown(run, documents, needs, context), { split, folds, repeats, seed }),
  };
}

async function planHeldOut(
  run: Run,
  options: ProtocolOptions,
  testPaths: readonly string[],
): Promise<ProtocolPlan> {
  const { corpus, repeats = 1, seed } = options;
  if (options.split !== undefined || options.folds !== undefined) {
    throw new InputError(
      "--test gives the held-out files, so there is nothing to split.\nDrop --test, or drop --split and --folds.",
    );
  }
  const documents = await run.readCorpus(corpus);
  requireSeveralAuthors(documents, corpus);
  const heldOut = await run.readCorpus(testPaths);
  const known = authorsOf(documents);
  if (!heldOut.some(({ author }) => known.has(author))) {
    throw new InputError(
      "No author of the test files is in the corpus, so nothing can be scored.\nUse the same author names in both.",
    );
  }
  return {
    split: "held-out",
    documents,
    heldOut,
    async trials(needs, context): Promise<Trial[]> {
      const train = await parseKnown(run, documents, needs, context);
      const test = await parseKnown(run, heldOut, needs, context);
      return range(repeats).map((repeat) => ({ train, test, strangers: [], seed: seed + repeat }));
    },
  };
}

export function planProtocol(run: Run, options: ProtocolOptions): Promise<ProtocolPlan> {
  return options.test?.length ? planHeldOut(run, options, options.test) : planSplit(run, options);
}
