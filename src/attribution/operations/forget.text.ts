import { counted } from "../../core/wording.ts";
import { wrapped } from "../../platform/operation/terminal.ts";
import type { ForgetResult } from "./forget.declaration.ts";

export function forgetText({ removed, remains, output, authors, documents }: ForgetResult): string[] {
  return [
    `Removed ${counted(removed.authors, "name")}, and the ids, hashes, vectors and habit counts of ${counted(removed.documents, "file")}.`,
    `${output} has ${counted(authors, "author")} and ${counted(documents, "file")}.`,
    "",
    ...wrapped(remains),
  ];
}
