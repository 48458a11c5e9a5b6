// The work of a `derive` job, in the job's own process.

import { writeFile } from "node:fs/promises";
import type { LedgerEntry } from "../../core/corpus.ts";
import { prepareGuide } from "../../insights/operations/guide.ts";
import { recommender } from "../../insights/operations/recommender.ts";
import { buildPairs } from "../../research/operations/pairs/build.ts";
import type { Desk, Work } from "../jobs/desk.ts";
import { ledgerInBrief } from "../jobs/work/ledger.ts";
import { GUIDE_FILE, ROWS_FILE } from "./files.ts";
import type { Derivation } from "./sets/contract.ts";
import { writeDocuments } from "./sets/documents.ts";
import { writeIndex } from "./sets/paging.ts";

type Request = Derivation & { readonly corpus: string };

async function write(request: Request, desk: Desk): Promise<{ warnings: string[]; ledger: LedgerEntry[] }> {
  const corpus = desk.corpus(request.corpus);
  const common = { ...desk.common, ...desk.reading() };
  const output = desk.output(ROWS_FILE);
  if (request.set === "transformation") return buildPairs({ ...common, ...request.options, corpus, output });
  if (request.set === "recommender")
    return recommender({ ...common, ...request.options, corpus, export: output });
  if (request.set !== "guide") return writeDocuments(request, desk, output);
  const { guide, ...accounts } = await prepareGuide({ ...common, reference: corpus, mayBlock: true });
  await writeFile(desk.output(GUIDE_FILE), JSON.stringify(guide));
  return accounts;
}

export const deriveWork: Work<Request> = async (request, desk) => {
  const { warnings, ledger } = await write(request, desk);
  const rows = request.set === "guide" ? undefined : await writeIndex(desk.output("."));
  return { result: { rows, warnings, ...ledgerInBrief(ledger) } };
};
