import { indicesByValue } from "../../../core/lists.ts";
import { counted, grouped } from "../../../core/wording.ts";
import type { CollectMachineResult } from "./result.ts";

const REASONS_SHOWN = 8;

export function collectMachineText({
  output,
  generator,
  language,
  tasks,
  written,
  earlier,
  missing,
}: CollectMachineResult): string[] {
  const before = earlier > 0 ? ` It had ${grouped(earlier)} already.` : "";
  const wrote = `Wrote ${counted(written, "solution")} to ${output} (${generator}, ${language}, ${counted(tasks, "task")}).${before}`;
  if (missing.length === 0) return [wrote];
  const reasons = [...indicesByValue(missing.map(({ reason }) => reason))].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  return [
    wrote,
    `${grouped(missing.length)} missing, which the same command asks for again and --json lists:`,
    ...reasons.slice(0, REASONS_SHOWN).map(([reason, { length }]) => `  ${grouped(length)}: ${reason}`),
  ];
}
