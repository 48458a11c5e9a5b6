import { writeFile } from "node:fs/promises";
import { type AuthoredDocument, attributeKey, type Document } from "../../../core/document.ts";
import type { Measures } from "../../../insights/metrics/measure.ts";
import { measureAll } from "../../../insights/metrics/measure-all.ts";
import type { Diagnostics } from "../../../platform/operation/diagnostics.ts";
import { DEFAULT_SEED } from "../../../platform/operation/options.ts";
import { Run } from "../../../platform/operation/run.ts";
import { groupCorpora, planGrouping, reportLeftOut } from "../../../research/operations/study/groups.ts";
import { attributeLabel } from "../../../research/studies/labels.ts";
import type { JobContext } from "../../jobs/context.ts";
import { readStoredCorpus } from "../../jobs/handlers/read-corpus.ts";
import type { Derivation, SetOptions } from "./contract.ts";

type Request = Extract<Derivation, { set: "rows" | "metrics" | "balanced" }> & { readonly corpus: string };

interface Rows {
  readonly run: Run;
  readonly rows: readonly object[];
}

const COMPLIANT = "compliant";

/** A record of a JSON Lines corpus. */
function rowOf({ id, author, task, time, language, attributes, source, prose }: Document): object {
  return { id, author, task, time, language, attributes, source, prose };
}

function measuredRowOf(document: Document, measures: Measures | undefined): object {
  return {
    ...rowOf(document),
    metrics: measures ? { ...measures, functions: undefined, topLevel: undefined } : null,
  };
}

function measure(run: Run, documents: readonly Document[]): Promise<(Measures | undefined)[]> {
  return run.compute((context) => measureAll(documents, context), documents);
}

/** A sample can also be balanced by the quality score's verdict, which is computed and need not be in the corpus. */
async function withVerdicts(run: Run, documents: readonly AuthoredDocument[]): Promise<AuthoredDocument[]> {
  const measures = await measure(run, documents);
  return documents.map((each, at) => ({
    ...each,
    attributes: {
      ...each.attributes,
      [COMPLIANT]: attributeLabel(each, COMPLIANT) ?? String(measures[at]?.compliant ?? ""),
    },
  }));
}

async function balancedRows(
  context: JobContext,
  corpus: string,
  options: SetOptions<"balanced">,
): Promise<Rows> {
  const { balance = "capped", stratify = [], seed = DEFAULT_SEED } = options;
  const selecting = await planGrouping({ ...options, balance }, seed);
  const run = new Run({ ...context.settings, ...context.reading() });
  const documents = await run.readCorpus(context.corpus(corpus));
  const needsVerdicts = stratify.some((name) => attributeKey(name) === COMPLIANT);
  const [sorted] = groupCorpora(
    needsVerdicts ? await withVerdicts(run, documents) : documents,
    undefined,
    selecting,
  );
  reportLeftOut(run, [{ ...sorted, documents }], selecting);
  const measures = await measure(run, sorted.members);
  const rows = sorted.members.map(({ position, group }, at) => ({
    ...measuredRowOf(documents[position]!, measures[at]),
    group,
  }));
  return { run, rows };
}

async function rowsFor(request: Request, context: JobContext): Promise<Rows> {
  if (request.set === "balanced") return balancedRows(context, request.corpus, request.options);
  const { run, documents } = await readStoredCorpus(context, request.corpus);
  if (request.set === "rows") return { run, rows: documents.map(rowOf) };
  const measures = await measure(run, documents);
  return { run, rows: documents.map((each, at) => measuredRowOf(each, measures[at])) };
}

/** Writes the sets whose rows are a corpus's own files. */
export async function writeDocuments(
  request: Request,
  context: JobContext,
  path: string,
): Promise<Diagnostics> {
  const { run, rows } = await rowsFor(request, context);
  function* lines(): Generator<string> {
    for (const row of rows) yield `${JSON.stringify(row)}\n`;
  }
  await writeFile(path, lines());
  return run.diagnostics();
}
