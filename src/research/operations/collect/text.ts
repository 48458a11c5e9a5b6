import { counted, grouped } from "../../../core/wording.ts";
import type { CollectCodeforcesResult } from "./result.ts";

export function collectedText({
  output,
  authors,
  written,
  earlier,
  failed,
}: CollectCodeforcesResult): string[] {
  const before = earlier > 0 ? ` It had ${grouped(earlier)} already.` : "";
  return [
    `Wrote ${counted(written, "record")} to ${output}, which has ${counted(authors, "author")}.${before}`,
    ...(failed > 0
      ? [`${grouped(failed)} failed, which the same command tries again and --json lists.`]
      : []),
  ];
}
