import { Command } from "commander";
import type { ForgetOptions } from "../../attribution/operations/forget.ts";
import type { ForgetResult } from "../../attribution/operations/results.ts";
import { counted } from "../../core/wording.ts";
import { wrapped } from "../../platform/operation/terminal.ts";
import { type Flags, perform } from "../perform.ts";

function describe({ removed, remains, output, authors, documents }: ForgetResult): string[] {
  return [
    `Removed ${counted(removed.authors, "name")}, and the ids, hashes, vectors and habit counts of ${counted(removed.documents, "file")}.`,
    `${output} has ${counted(authors, "author")} and ${counted(documents, "file")}.`,
    "",
    ...wrapped(remains),
  ];
}

export const forgetCommand: Command = new Command("forget")
  .description("remove authors from a model, and say what of them stays")
  .argument("<model>", 'a file made by "ductus train"')
  .argument("<author...>", "the names to remove")
  .option("-o, --output <model>", "the model file to write (default: the model itself)")
  .option("--json", "print one JSON document")
  .option("-q, --quiet", "show no progress")
  .action(async (model: string, authors: string[], flags: ForgetOptions & Flags) => {
    const { forget } = await import("../../attribution/operations/forget.ts");
    await perform(flags, () => forget({ ...flags, model, authors }), describe);
  });
