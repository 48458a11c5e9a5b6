import { parseDocument } from "yaml";
import { z } from "zod";
import { InputError } from "../../../core/errors.ts";
import { dateReadings } from "../../../platform/intake/date-spellings.ts";
import type { FoundItem } from "../../../platform/intake/finding.ts";
import type { HandIn, Person } from "../hand-in.ts";

const field = z
  .string()
  .nullish()
  .transform((text) => (text && !/^(~|null)$/.test(text) ? text.trim() : "") || undefined);
const submitter = z.object({ name: field, sid: field, email: field });
const submissions = z.record(
  z.string(),
  z.object({ submitters: z.array(submitter).catch([]), created_at: field }),
);

/** Who handed in each folder, and when. A folder that names nobody is left out. */
export function readMetadata(metadata: FoundItem): (Omit<HandIn, "parts"> & { folder: string })[] {
  const refuse = (cause: string): InputError =>
    new InputError(`${metadata.path} names the students, but ${cause}.\nDownload the export again.`);
  if (metadata.kind !== "table") throw refuse(`was skipped: ${"reason" in metadata && metadata.reason}`);
  // The failsafe schema keeps "007" as it is. The check for repeated keys takes quadratic time.
  const document = parseDocument(wantedLines(metadata.text), { schema: "failsafe", uniqueKeys: false });
  const { data } = submissions.safeParse(document.errors.length === 0 && resolved(document));
  if (data === undefined) throw refuse("is damaged");
  return Object.entries(data)
    .map(([folder, { submitters, created_at }]) => ({
      folder,
      people: submitters.flatMap((each, index) => toPerson(each, `${folder}:${index}`)),
      time: created_at && dateReadings(created_at)["day-first"],
    }))
    .filter(({ people }) => people.length > 0);
}

/** Autograder output and earlier attempts are nearly all of the file, and would take minutes to parse. */
function wantedLines(text: string): string {
  const kept: string[] = [];
  let wanted = false;
  for (const [line] of text.matchAll(/^.+/gm)) {
    const key = /^ {2}:?(\w+):/.exec(line)?.[1];
    const opensSubmission = /^\w.*:\s*$/.test(line);
    if (key || opensSubmission) wanted = key === "submitters" || key === "created_at";
    // Ruby writes its symbols with a colon in front.
    if (wanted || opensSubmission) kept.push(line.replace(/^([ -]+):(?=\w+:)/, "$1"));
  }
  return kept.join("\n");
}

function resolved(document: ReturnType<typeof parseDocument>): unknown {
  try {
    return document.toJS();
  } catch {
    return undefined;
  }
}

function toPerson({ name, sid, email }: z.infer<typeof submitter>, place: string): Person[] {
  const shown = name ?? email ?? sid;
  const key = email ?? (sid ? `${sid} ${shown}` : place);
  return shown === undefined ? [] : [{ name: shown, key, id: sid, email }];
}
