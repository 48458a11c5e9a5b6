import { type ExportContents, type HandIn, joinPieces } from "../hand-in.ts";
import { partsUnder } from "../levels.ts";
import { type ExportLayout, type Match, matchMembers } from "./layout.ts";

// "attempt" is in the instructor's language.
const NAME: RegExp =
  /^(?<start>.+?_.+?)_\p{L}+_(?<day>\d{4}-\d\d-\d\d)-(?<clock>\d\d-\d\d-\d\d)(\.txt|_(?<file>.+))$/u;
const RECEIPT_NAME: RegExp = /^[^:\n]+: *(?<fullName>.+) \((?<login>[^()\n]+)\)/;

/** `Lab 2_aruiz_attempt_2026-03-02-14-05-09_main.py`, and a receipt for each attempt. */
export const blackboard: ExportLayout = {
  name: "Blackboard",
  async read(level): Promise<ExportContents | undefined> {
    const matches = matchMembers(level, NAME);
    if (matches === undefined) return undefined;
    const receipts = new Map(matches.flatMap(readReceipt));
    const title = titleOf(matches, receipts);
    const pieces = matches.map((match): HandIn => {
      const { start, day, clock, file } = match.fields;
      const receipt = receipts.get(start!);
      const login =
        receipt?.login ?? start!.slice(start!.startsWith(title) ? title.length : start!.lastIndexOf("_") + 1);
      return {
        people: [{ name: login, key: login, id: login, fullName: receipt?.fullName }],
        time: `${day}T${clock!.replaceAll("-", ":")}`,
        parts: file
          ? partsUnder(file, match)
          : partsUnder("receipt.txt", match).map((part) => ({ ...part, reason: "Blackboard's receipt" })),
      };
    });
    return { handIns: joinPieces(pieces) };
  },
};

interface Receipt {
  readonly fullName: string;
  readonly login: string;
}

function readReceipt({ fields: { start, file }, parts: [part] }: Match): [string, Receipt][] {
  if (file || part?.found.kind !== "file") return [];
  const { fullName, login } = RECEIPT_NAME.exec(part.found.source.slice(0, 500))?.groups ?? {};
  return fullName && login && start!.endsWith(`_${login}`) ? [[start!, { fullName, login }]] : [];
}

/** The assignment's title, with its closing underscore. Titles and logins can both hold underscores. */
function titleOf(matches: readonly Match[], receipts: ReadonlyMap<string, Receipt>): string {
  for (const [start, { login }] of receipts) return start.slice(0, -login.length);
  let title = matches[0]!.fields.start!;
  for (const { fields } of matches) while (!fields.start!.startsWith(title)) title = title.slice(0, -1);
  return title.slice(0, title.lastIndexOf("_") + 1);
}
