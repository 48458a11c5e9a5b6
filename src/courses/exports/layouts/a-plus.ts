import type { ExportContents } from "../hand-in.ts";
import { isDolosTable } from "./dolos.ts";
import { type ExportLayout, matchMembers } from "./layout.ts";

const NAME: RegExp = /^(?<ids>.+)_file\d+_submission(?<attempt>\d+)$/;

/** `10432_file1_submission2`, with the files' and the students' names in an `info.csv`. */
export const aPlus: ExportLayout = {
  name: "A+",
  async read(level, { dateOrder }): Promise<ExportContents | undefined> {
    const table = level.members.find(({ name }) => isDolosTable(name))?.parts[0]?.found;
    const matches = matchMembers(level, NAME);
    if (table?.kind !== "table" || matches === undefined) return undefined;
    return (await import("./a-plus-table.ts")).readByTable(table, matches, dateOrder);
  },
};
