import { groupedBy, type TestOutcome } from "../outcomes.ts";
import type { Breakdowns } from "./schema.ts";

export function confusion(outcomes: readonly TestOutcome[]): Breakdowns["confusion"] {
  return groupedBy(outcomes, ({ author }) => author)
    .flatMap(([author, own]) =>
      groupedBy(own, ({ ranked }) => ranked[0]!).map(([named, cell]) => ({
        author,
        named,
        count: cell.length,
      })),
    )
    .sort((a, b) => b.count - a.count);
}
