import { counted, someOf } from "../../core/wording.ts";
import type { EnrolResult } from "./enrol.declaration.ts";

export function enrolText({ added, output, authors, documents }: EnrolResult): string[] {
  return [
    `Enrolled ${counted(added.documents, "file")} and ${counted(added.authors, "new author")}${added.authors > 0 ? ` (${someOf(added.names)})` : ""}. ${output} has ${counted(authors, "author")} and ${counted(documents, "file")}.`,
  ];
}
