import { countsOf, groupedBy } from "../../../core/lists.ts";
import type { TestOutcome } from "../outcomes.ts";
import type { Breakdowns } from "./schema.ts";

export function confusion(outcomes: readonly TestOutcome[]): Breakdowns["confusion"] {
  return [...groupedBy(outcomes, ({ author }) => author)]
    .flatMap(([author, own]) =>
      [...countsOf(own.map(({ ranked }) => ranked[0]!))].map(([named, count]) => ({ author, named, count })),
    )
    .sort((a, b) => b.count - a.count);
}
