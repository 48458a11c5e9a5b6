import { InputError } from "../../../core/errors.ts";
import type { FoundItem, FoundTable } from "../finding.ts";
import type { MatchedTable } from "../table/labelling.ts";
import { shapingFiles } from "./folder-shape.ts";
import type { CorpusLayout } from "./layout.ts";

/** A table at the top of a folder or archive labels the files below it. */
export const tableAtTop: CorpusLayout = {
  async label({ path, findings }, purpose): Promise<FoundItem[] | undefined> {
    const tables = tablesAtTop(findings);
    if (tables.length === 0) return undefined;
    const [{ readRows }, { matchRows }, { applyTable }] = await Promise.all([
      import("../table/rows.ts"),
      import("../table/matching.ts"),
      import("../table/labelling.ts"),
    ]);
    const [chosen, rival] = tables
      .map((table): MatchedTable => {
        const rows = readRows(table, purpose.needsAuthors) ?? [];
        return { table, rows, matches: matchRows(table, rows, findings) };
      })
      .filter(({ matches }) => matches.some((found) => found !== undefined));
    if (chosen && rival) {
      throw new InputError(
        `${path} is ambiguous: both ${chosen.table.path} and ${rival.table.path} label its files.\n` +
          "Give the path of the table that you mean (unpack an archive first), or remove the other.",
      );
    }
    return chosen && applyTable(chosen, findings, purpose);
  },
};

/** The top is the tree's root and each folder below it that merely wraps the rest. */
function tablesAtTop(findings: readonly FoundItem[]): FoundTable[] {
  const tables = findings.filter((found) => found.kind === "table");
  if (tables.length === 0) return [];
  let content = [...shapingFiles(findings), ...tables];
  let depth = 0;
  for (; ; depth++) {
    content = content.filter(({ segments }) => segments.length > depth + 1);
    if (new Set(content.map(({ segments }) => segments[depth])).size !== 1) break;
  }
  return tables.filter(({ segments }) => segments.length > 0 && segments.length <= depth + 1);
}
