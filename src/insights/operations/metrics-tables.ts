import type { MeasuredFile } from "../metrics/schema.ts";

export interface CsvOutputs {
  /** Where to write a table with a row for each file. */
  readonly csv?: string;
  /** Where to write a table with a row for each function. */
  readonly functionsCsv?: string;
}

/** Checks the paths now, and gives what writes the tables later. */
export async function prepareTables({
  csv,
  functionsCsv,
}: CsvOutputs): Promise<(files: readonly MeasuredFile[]) => Promise<void>> {
  if (csv === undefined && functionsCsv === undefined) return async () => {};
  const { checkOutput, refuseSameOutputs, writeOutput } = await import("../../platform/store/output.ts");
  const { filesCsv, functionRowsCsv } = await import("../pages/metrics/tables.ts");
  refuseSameOutputs([csv, functionsCsv]);
  const tables = [
    { path: csv, name: "table of files", of: filesCsv },
    { path: functionsCsv, name: "table of functions", of: functionRowsCsv },
  ];
  for (const { path, name, of } of tables)
    if (path !== undefined) await checkOutput(path, { name, start: Buffer.from(of([])) });
  return async (files) => {
    for (const { path, of } of tables) if (path !== undefined) await writeOutput(path, of(files));
  };
}
