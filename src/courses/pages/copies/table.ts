import { type CsvColumn, csv } from "../../../pages/csv.ts";
import type { Copies, CopyPair } from "../../copies/schema.ts";
import { pairRemark, pairsByGroup } from "../../copies/wording.ts";

interface Row extends CopyPair {
  readonly group?: number;
  readonly names: string;
}

const COLUMNS: readonly CsvColumn<Row>[] = [
  { title: "a", cell: ({ a }) => a },
  { title: "b", cell: ({ b }) => b },
  { title: "score", cell: ({ score }) => Number(score.toFixed(3)) },
  { title: "flagged", cell: ({ flagged }) => (flagged ? "yes" : "no") },
  { title: "group", cell: ({ group }) => group },
  { title: "task", cell: ({ task }) => task },
  { title: "files", cell: ({ names }) => names },
  { title: "notes", cell: pairRemark },
];

/** How every such table starts, so that one can be told from a user's own. */
export const PAIRS_START: string = csv([], COLUMNS);

export function pairsTable(copies: Copies): string {
  const groupOf = new Map(
    [...pairsByGroup(copies).values()].flatMap((pairs, index) => pairs.map((pair) => [pair, index + 1])),
  );
  const rows = copies.pairs.map((pair): Row => {
    const names = pair.files.map(({ a, b }) => `${copies.files[a]!.name} ~ ${copies.files[b]!.name}`);
    return { ...pair, group: groupOf.get(pair), names: names.join(", ") };
  });
  return csv(rows, COLUMNS);
}
