import type { Document } from "../../core/document.ts";
import { InputError } from "../../core/errors.ts";
import { indicesByValue, pick } from "../../core/lists.ts";
import { attachEmbeddings, savedEncoderIfHere } from "../../platform/operation/encoding.ts";
import type { CommonOptions, EncoderOptions, RunningOptions } from "../../platform/operation/options.ts";
import { Run } from "../../platform/operation/run.ts";
import { loadModel } from "../../platform/store/load-model.ts";
import { neededBy } from "../../style/models/classifier.ts";
import { scoreTexts } from "../../style/models/scoring.ts";
import { type AttributionOptions, attributor } from "../attribution.ts";
import type { Attribution } from "../attribution-schema.ts";
import { encoderOf, knowsRunOf, runsOf, supplemented } from "../supplement.ts";
import { warnOfMissingAttributes } from "./attributes.ts";
import { profileFor } from "./dynamic.ts";
import { summarise } from "./model-summary.ts";
import type { AttributeResult } from "./results.ts";

export interface AttributeOptions extends CommonOptions, AttributionOptions, RunningOptions, EncoderOptions {
  /** The path of a model file. */
  readonly model: string;
  readonly inputs: readonly string[];
}

/** Names the author of each input, or says that it cannot. */
export async function attribute(options: AttributeOptions): Promise<AttributeResult> {
  const run = new Run(options);
  const model = await loadModel(options.model);
  if (model.detector) {
    throw new InputError([
      `${options.model} is a detector, and its ranking of "human" and "machine" does not carry over to other work.`,
      'Use "ductus detect", and give people\'s work from your own setting with --human.',
    ]);
  }
  const encoder = await savedEncoderIfHere(run, encoderOf(model), options);
  const documents = await run.readInputs(options.inputs);
  warnOfMissingAttributes(run, neededBy(model.classifier), documents);
  await profileFor(run, model, documents, options);
  await attachEmbeddings(encoder, documents, options);
  const judged = new Map<Document, Attribution>();
  await run.compute(async (context) => {
    for (const [wasRun, places] of indicesByValue(documents.map((each) => knowsRunOf(model, each)))) {
      const used = wasRun || encoder ? supplemented(model) : model;
      const judge = attributor(used, options);
      await scoreTexts(used.classifier, pick(documents, places), context, (scored, document) => {
        run.note(document, "used-with-errors", scored.facts.problem);
        judged.set(document, {
          ...judge(scored, document),
          ...(runsOf(model) && { dynamic: wasRun }),
          ...(encoderOf(model) && { encoded: encoder !== undefined }),
        });
      });
    }
  }, documents);
  const results = documents.map((document) => judged.get(document)!);
  return { results, model: summarise(model), ...run.diagnostics() };
}
