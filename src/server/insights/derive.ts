// The work of a `derive` job, in the job's own process.

import { writeFile } from "node:fs/promises";
import type { LedgerEntry } from "../../core/corpus.ts";
import { prepareGuide } from "../../insights/operations/guide.ts";
import { recommenderOperation } from "../../insights/operations/recommender.declaration.ts";
import { execute } from "../../platform/operation/runner.ts";
import { buildPairsOperation } from "../../research/operations/pairs/build.declaration.ts";
import type { JobContext, JobHandler } from "../jobs/context.ts";
import { ledgerInBrief } from "../jobs/handlers/ledger.ts";
import { runInJob } from "../jobs/handlers/operation.ts";
import { GUIDE_FILE, ROWS_FILE } from "./files.ts";
import type { Derivation } from "./sets/contract.ts";
import { writeDocuments } from "./sets/documents.ts";
import { writeIndex } from "./sets/paging.ts";

type Request = Derivation & { readonly corpus: string };

async function write(
  request: Request,
  context: JobContext,
): Promise<{ warnings: string[]; ledger: LedgerEntry[] }> {
  const corpus = context.corpus(request.corpus);
  const reading = context.reading();
  const output = context.output(ROWS_FILE);
  if (request.set === "transformation")
    return runInJob(buildPairsOperation, context, { ...reading, ...request.options, corpus, output });
  if (request.set === "recommender")
    return (
      await execute(recommenderOperation, {
        ...context.settings,
        ...reading,
        ...request.options,
        corpus,
        export: output,
      })
    ).result;
  if (request.set !== "guide") return writeDocuments(request, context, output);
  const { guide, ...diagnostics } = await prepareGuide({
    ...context.settings,
    ...reading,
    reference: corpus,
    mayBlock: true,
  });
  await writeFile(context.output(GUIDE_FILE), JSON.stringify(guide));
  return diagnostics;
}

export const deriveHandler: JobHandler<Request> = async (request, context) => {
  const { warnings, ledger } = await write(request, context);
  const rows = request.set === "guide" ? undefined : await writeIndex(context.output("."));
  return { result: { rows, warnings, ...ledgerInBrief(ledger) } };
};
