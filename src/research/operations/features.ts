import { checkSideAttributes } from "../../attribution/operations/attributes.ts";
import { profileCorpus, warnUnlessPython } from "../../attribution/operations/dynamic.ts";
import { parseDocuments, parseKnown } from "../../attribution/operations/known.ts";
import { resolveMethod } from "../../attribution/operations/method.ts";
import type { AuthoredDocument, Document } from "../../core/document.ts";
import { InputError } from "../../core/errors.ts";
import { pickRows, stackRows } from "../../core/matrix.ts";
import { named } from "../../core/named.ts";
import type { Context } from "../../core/runtime.ts";
import { counted, grouped } from "../../core/wording.ts";
import type { Implementation } from "../../platform/operation/operation.ts";
import type { Run } from "../../platform/operation/run.ts";
import { checkOutput, writeOutput } from "../../platform/store/output.ts";
import { featureSetsOf, type Group } from "../../style/methods/recipe.ts";
import {
  columnsCsv,
  denseCsv,
  FeatureStart,
  type FeatureTable,
  matrixMarket,
  rowsCsv,
} from "../feature-sets/tables.ts";
import { asGroup } from "../methods/choice.ts";
import { prepareWork } from "../recipes/fitting.ts";
import { columnsOf, matrixOf } from "../recipes/preparation.ts";
import { DYNAMIC } from "../recipes/voter.ts";
import type { FeaturesInput, FeaturesResult } from "./features.declaration.ts";
import { featuresText } from "./features.text.ts";

interface Output {
  readonly path: string;
  readonly start: string;
  readonly pieces: (table: FeatureTable) => Iterable<string>;
}

const MOST_CELLS = { csv: 200_000_000, sparse: 80_000_000 } as const;
const FORMATS = [{ name: "csv" }, { name: "sparse" }] as const;

function outputsFor(path: string, format: keyof typeof MOST_CELLS): Output[] {
  if (format === "csv") return [{ path, start: FeatureStart.rows, pieces: denseCsv }];
  const stem = path.replace(/\.\w+$/, "");
  return [
    { path, start: FeatureStart.matrix, pieces: matrixMarket },
    { path: `${stem}.rows.csv`, start: FeatureStart.rows, pieces: (table) => [rowsCsv(table)] },
    { path: `${stem}.columns.csv`, start: FeatureStart.columns, pieces: (table) => [columnsCsv(table)] },
  ];
}

async function tabulate(
  run: Run,
  group: Group,
  { known, others }: { known: readonly AuthoredDocument[]; others: readonly Document[] },
  seed: number,
  context: Context,
): Promise<FeatureTable> {
  const needs = { families: [], sets: featureSetsOf(group) };
  const works = await parseKnown(run, known, needs, context);
  const { preparation, matrix } = await prepareWork(group, works, seed, context);
  const rowOf = new Map(works.map(({ id }, row) => [id, row]));
  const readings = (await parseDocuments(run, others, needs, context)).map((sample) => sample.readings);
  return {
    rows: [
      ...known.map((document) => ({ ...document, part: "train" as const })),
      ...others.map((document) => ({ ...document, part: "test" as const })),
    ],
    columns: columnsOf(preparation),
    matrix: stackRows([
      pickRows(
        matrix,
        known.map(({ id }) => rowOf.get(id)!),
      ),
      matrixOf(preparation, readings),
    ]),
  };
}

/** Writes a method's named columns for each file, for use in R or Python. */
async function features(options: FeaturesInput, run: Run): Promise<FeaturesResult> {
  const { corpus, test, output, seed } = options;
  const method = await resolveMethod(options);
  const format = named("format", FORMATS, options.format ?? (/\.mtx$/i.test(output) ? "sparse" : "csv")).name;
  const outputs = outputsFor(output, format);
  for (const { path, start } of outputs)
    await checkOutput(path, { name: "feature table", start: Buffer.from(start) });
  const known = await run.readCorpus(corpus);
  const others = test.length > 0 ? await run.readInputs(test) : [];
  checkSideAttributes(run, method, known);
  warnUnlessPython(run, [method], known);
  await profileCorpus(run, [...known, ...others], options);
  const own = asGroup(method);
  const group = options.run ? { ...own, features: [...own.features, DYNAMIC] } : own;

  const table = await run.compute((context) => tabulate(run, group, { known, others }, seed, context));
  const { rows, columns, values } = table.matrix;
  const cells = format === "csv" ? rows * columns : values.length;
  if (cells > MOST_CELLS[format]) {
    throw new InputError([
      `The table has ${counted(cells, "cell")}; the limit is ${grouped(MOST_CELLS[format])}.`,
      format === "csv" ? "Use --format sparse." : "Use fewer files or features.",
    ]);
  }
  if (others.length === 0) {
    run.warn(
      "Vocabularies, weights and any author profiles were fitted on all these files, so cross-validating on the table can flatter. Give held-out files with --test, or use evaluate.",
    );
  }
  for (const { path, pieces } of outputs)
    await writeOutput(path, Buffer.concat(Array.from(pieces(table), (piece) => Buffer.from(piece))));
  const written = outputs.map(({ path }) => path);
  return {
    method: method.name,
    format,
    outputs: written,
    rows,
    columns: [...table.columns],
    nonZeros: values.length,
    ...run.diagnostics(),
  };
}

export const featuresImplementation: Implementation<FeaturesInput, FeaturesResult> = {
  run: features,
  text: featuresText,
};
