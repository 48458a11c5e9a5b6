import { type ExportContents, type HandIn, joinPieces } from "../hand-in.ts";
import { type ExportLayout, matchPaths } from "./layout.ts";

const PATH: RegExp =
  /^(?<name>[^/]+?) (?<id>\d+)( (?<login>[^ /]*))?\/(?<day>\d{4}-\d\d-\d\d)-(?<clock>\d\d-\d\d-\d\d)(?<results>\.ceg)?\/(?<file>.+)$/;

/** Moodle's Virtual Programming Lab: `Ruiz Ana 10432 aruiz/2026-03-02-14-05-09/main.py`, for each attempt. */
export const vpl: ExportLayout = {
  name: "VPL",
  async read(level): Promise<ExportContents | undefined> {
    const matches = matchPaths(level, [PATH]);
    if (matches === undefined) return undefined;
    const pieces = matches.map(({ fields: { name, id, login, day, clock, results }, part }): HandIn => {
      // A group has no login, and its number may be some student's too.
      const key = !login && name!.endsWith(" Group") ? `group ${id}` : id!;
      return {
        people: [{ name: name!, key, id: key, otherIds: login ? [login] : [] }],
        time: `${day}T${clock!.replaceAll("-", ":")}`,
        parts: [results ? { ...part, reason: "VPL's record of running and marking" } : part],
      };
    });
    const report = level.members.find(({ name }) => name === "Report.txt");
    return { handIns: joinPieces(pieces), own: report?.parts.map(({ found }) => found) };
  },
};
