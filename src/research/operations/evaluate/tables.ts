import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { someOf } from "../../../core/wording.ts";
import type { Run } from "../../../platform/operation/run.ts";
import { describeFailure } from "../../../platform/store/failure.ts";
import { checkOutput, writeOutput } from "../../../platform/store/output.ts";
import type { Evaluation } from "../../evaluation/evaluation-schema.ts";
import { sheets } from "../../evaluation/pages/sheets.ts";

/** Checks the folder before the long work. An earlier table is known by its row of headings. */
export async function prepareTables(
  run: Run,
  folder: string,
): Promise<(evaluation: Evaluation) => Promise<void>> {
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw describeFailure(
      error,
      `Cannot make the folder "${folder}"`,
      "Give --tables a folder that you may write to.",
    );
  });
  for (const { file, headings } of sheets)
    await checkOutput(join(folder, file), { name: "table", start: Buffer.from(headings) });
  return async (evaluation) => {
    const stale: string[] = [];
    for (const sheet of sheets) {
      const [path, content] = [join(folder, sheet.file), sheet.csv(evaluation)];
      if (content !== undefined) await writeOutput(path, content);
      else if (existsSync(path)) stale.push(sheet.file);
    }
    if (stale.length > 0)
      run.warn(`Left in ${folder} by an earlier run, and not of this one: ${someOf(stale, sheets.length)}.`);
  };
}
