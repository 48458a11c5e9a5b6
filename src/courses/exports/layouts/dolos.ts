import type { ExportContents } from "../hand-in.ts";
import type { ExportLayout } from "./layout.ts";

export function isDolosTable(name: string): boolean {
  return name.toLowerCase() === "info.csv";
}

/** Files in any arrangement, with an `info.csv` that says whose they are. */
export const dolos: ExportLayout = {
  name: "Dolos",
  async read({ members }, { dateOrder }): Promise<ExportContents | undefined> {
    const table = members.find(({ name }) => isDolosTable(name))?.parts[0]?.found;
    if (table?.kind !== "table") return undefined;
    const { readByTable } = await import("./dolos-table.ts");
    const findings = members.flatMap(({ parts }) => parts.map(({ found }) => found));
    return readByTable(table, findings, dateOrder);
  },
};
