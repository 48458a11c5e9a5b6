import { counted, signed } from "../../core/wording.ts";
import { table, wrapped } from "../../platform/operation/terminal.ts";
import { verificationInWords } from "../verification-wording.ts";
import type { VerifyResult } from "./verify.declaration.ts";

export function verifyText(result: VerifyResult): string[] {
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
