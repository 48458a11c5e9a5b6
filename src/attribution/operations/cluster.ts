import { type CommonOptions, DEFAULT_SEED } from "../../platform/operation/options.ts";
import { Run } from "../../platform/operation/run.ts";
import { loadModel } from "../../platform/store/load-model.ts";
import { clusterDocuments, requireClusterable } from "../clustering/clustering.ts";
import type { ClusterResult } from "./cluster-result.ts";

export interface ClusterOptions extends CommonOptions {
  readonly inputs: readonly string[];
  /** The path of a model file. Its authors need not be among the inputs'. */
  readonly model?: string;
  /** Counting files that stand alone. Found from the files unless set. */
  readonly groups?: number;
  /** Arranges the map. The groups do not depend on it. */
  readonly seed?: number;
}

/** Groups files by likely author. */
export async function cluster(options: ClusterOptions): Promise<ClusterResult> {
  const { groups, seed = DEFAULT_SEED } = options;
  const run = new Run(options);
  const model = options.model === undefined ? undefined : await loadModel(options.model);
  const documents = await run.readInputs(options.inputs);
  const settings = { model, groups, seed };
  requireClusterable(documents.length, settings);
  const clustering = await run.compute(
    (context) =>
      clusterDocuments(documents, settings, context, {
        warn: (warning) => run.warn(warning),
        onRead: (document, { problem }) => run.note(document, "used-with-errors", problem),
      }),
    documents,
  );
  return { ...clustering, ...run.diagnostics() };
}
