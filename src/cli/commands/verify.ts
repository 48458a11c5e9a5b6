import type { Command } from "commander";
import type { VerifyResult } from "../../attribution/operations/results.ts";
import type { VerifyOptions } from "../../attribution/operations/verify.ts";
import { verificationInWords } from "../../attribution/verification-wording.ts";
import { counted, signed } from "../../core/wording.ts";
import { table, wrapped } from "../../platform/operation/terminal.ts";
import { command, htmlOption, repeated, seedOption } from "../options.ts";
import { type Flags, perform } from "../perform.ts";

function describe(result: VerifyResult): string[] {
  const { log10Lr, statement, known, questioned, background } = result;
  const used = known.filter((file) => !file.leftOut).length;
  return [
    verificationInWords(result),
    `log10 likelihood ratio ${signed(log10Lr)}, from ${counted(used, "known file")} against a background of ${counted(background.authors, "author")}.`,
    "",
    ...wrapped(statement),
    "",
    ...table(
      questioned.map((file) =>
        file.log10Lr === undefined
          ? ["", file.id, `left out: ${file.leftOut ?? "not compared"}`]
          : ["", file.id, signed(file.log10Lr), `most like ${file.nearest}`],
      ),
    ),
  ];
}

export const verifyCommand: Command = command(
  "verify",
  "weigh whether questioned files are in one known person's hand",
)
  .argument("<input...>", "the questioned files, taken as one person's")
  .requiredOption("--known <path>", "that person's known work; may be repeated", repeated)
  .option("--author <name>", "whose work is meant, where --known is a corpus")
  .requiredOption("--background <path>", "a corpus of other people's work, or a model", repeated)
  .option("--method <name>", "for a background corpus: ductus or siamese (default: ductus)")
  .addOption(seedOption)
  .addOption(htmlOption)
  .action(async (inputs: string[], flags: VerifyOptions & Flags) => {
    const { verify } = await import("../../attribution/operations/verify.ts");
    await perform(flags, (listeners) => verify({ ...flags, ...listeners, inputs }), describe, {
      given: [...flags.known, ...flags.background, ...inputs],
      report: async (result) =>
        (await import("../../attribution/pages/verification.tsx")).verificationReport(result, result.seed),
    });
  });
