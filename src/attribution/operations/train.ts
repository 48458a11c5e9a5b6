import { InputError } from "../../core/errors.ts";
import {
  attachEmbeddings,
  type EncoderOptions,
  namedEncoder,
  refuseBesideEncoder,
} from "../../platform/operation/encoding.ts";
import { type CommonOptions, DEFAULT_SEED } from "../../platform/operation/options.ts";
import { Run } from "../../platform/operation/run.ts";
import type { RunningOptions } from "../../platform/operation/running-options.ts";
import { checkModelOutput, saveModel } from "../../platform/store/save-model.ts";
import { narrowedWorks } from "../../research/evaluation/needs.ts";
import { DEFAULT_STRANGER_RATE } from "../../style/calibration/calibration.ts";
import type { MethodChoice } from "../../style/methods/choice.ts";
import { withDynamic, withEncoder } from "../../style/methods/supplements.ts";
import { fitModel } from "../../style/models/fit-model.ts";
import { harden } from "../../style/models/hardening.ts";
import { needsOf } from "../../style/models/method.ts";
import { fitRuns } from "../../style/models/runs/with-runs.ts";
import { fitSupplement } from "../../style/models/supplement.ts";
import { checkSideAttributes } from "./attributes.ts";
import { resolveContenders } from "./contenders.ts";
import { profileCorpus, warnUnlessPython } from "./dynamic.ts";
import { parseKnown, requireSeveralAuthors, warnOfSingleFiles } from "./known.ts";
import { summarise } from "./model-summary.ts";
import type { TrainResult } from "./results.ts";

export interface TrainOptions extends CommonOptions, MethodChoice, RunningOptions, EncoderOptions {
  readonly corpus: readonly string[];
  /** Where to write the model. */
  readonly output: string;
  readonly seed?: number;
  /** The largest share of strangers' files that may be given a name; 0.05 unless set. */
  readonly strangerRate?: number;
  /** Also learn from disguised copies. Several times slower. */
  readonly harden?: boolean;
}

/** Learns the authors of a corpus, and writes the model. */
export async function train(options: TrainOptions): Promise<TrainResult> {
  const { corpus, output, seed = DEFAULT_SEED, strangerRate = DEFAULT_STRANGER_RATE } = options;
  const run = new Run(options);
  refuseBesideEncoder(options);
  if (options.run && options.encoder !== undefined)
    throw new InputError(
      "A model takes dynamic features or an encoder's, not both.\nLeave out --run or --encoder.",
    );
  const enter = await resolveContenders({
    ...options,
    modality: options.modality ?? "fused",
    run: false,
    encoder: undefined,
  });
  await checkModelOutput(output);
  const encoder = await namedEncoder(run, options);
  const documents = await run.readCorpus(corpus);
  requireSeveralAuthors(documents, corpus);
  const { method } = enter(documents)[0]!;
  checkSideAttributes(run, method, documents);
  warnUnlessPython(run, [method], documents);
  warnOfSingleFiles(
    run,
    documents.map((document) => document.author),
  );
  const whole = options.run ? withDynamic(method) : encoder ? withEncoder(method) : method;
  await profileCorpus(run, documents, options);
  await attachEmbeddings(encoder, documents, options);

  const model = await run.compute(async (context) => {
    const works = await parseKnown(run, documents, needsOf(whole), context);
    const taught = options.harden ? await harden(works, needsOf(whole), context) : works;
    const plain = await fitModel(
      method,
      narrowedWorks([whole], [method])(taught),
      { seed, strangerRate },
      context,
    );
    const supplement = encoder && (await fitSupplement(whole, taught, { seed, strangerRate }, context));
    if (supplement) return { ...plain, encoded: { ...supplement, encoder: encoder.identity } };
    const runs = options.run && (await fitRuns(whole, taught, { seed, strangerRate }, context));
    return runs ? { ...plain, runs: { ...runs, hadInputs: Boolean(options.runInputs?.length) } } : plain;
  });
  if (options.run && !model.runs) {
    run.warn(
      "On held-out training files, how the programs ran added nothing. The model leaves it out, and needs no --run.",
    );
  }
  if (encoder && !model.encoded)
    run.warn(
      `On held-out training files, ${encoder.identity.name} added nothing. The model leaves it out, and needs no encoder.`,
    );
  if (!model.calibration.calibrated && !model.detector) {
    run.warn(`The model will rank authors but give no verdicts: ${model.calibration.reason}.`);
  }
  return { ...summarise(model), output, bytes: await saveModel(output, model), ...run.accounts() };
}
