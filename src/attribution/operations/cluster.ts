import type { Implementation } from "../../platform/operation/operation.ts";
import type { Run } from "../../platform/operation/run.ts";
import { clusterDocuments, requireClusterable } from "../clustering/clustering.ts";
import type { ClusterInput, ClusterResult } from "./cluster.declaration.ts";
import { clusterText } from "./cluster.text.ts";

/** Groups files by likely author. */
async function cluster(options: ClusterInput, run: Run): Promise<ClusterResult> {
  const { groups, seed } = options;
  const model = options.model === undefined ? undefined : await run.loadModel(options.model);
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

export const clusterImplementation: Implementation<ClusterInput, ClusterResult> = {
  run: cluster,
  text: clusterText,
};
