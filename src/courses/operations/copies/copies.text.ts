import { counted, someOf } from "../../../core/wording.ts";
import { indented, table, wrapped } from "../../../platform/operation/terminal.ts";
import type { CopyPair } from "../../copies/schema.ts";
import {
  COPY_CAVEAT,
  copiesSummary,
  NO_COPY_CAVEAT,
  pairRemark,
  pairsByGroup,
  scoreInWords,
} from "../../copies/wording.ts";
import type { CopiesResult } from "./copies.declaration.ts";

const MOST_MEMBERS_NAMED: number = 12;
const MOST_PAIRS_OF_A_GROUP: number = 10;

function pairLines(pairs: readonly CopyPair[], { files }: CopiesResult): string[] {
  const row = (pair: CopyPair): string[] => {
    const names = pair.files.map(({ a, b }) => [...new Set([files[a]!.name, files[b]!.name])].join(" ~ "));
    // A record's id already names its file.
    const areRecords = pair.files.some(({ a }) => files[a]!.id === pair.a);
    return [
      scoreInWords(pair.score),
      `${pair.a} and ${pair.b}`,
      areRecords ? "" : someOf(names, 3),
      pairRemark(pair),
    ];
  };
  return indented(table(pairs.map(row)));
}

export function copiesText(result: CopiesResult): string[] {
  const section = (title: string, pairs: readonly CopyPair[]): string[] =>
    pairs.length > 0 ? ["", ...wrapped(title), ...pairLines(pairs, result)] : [];
  const groups = [...pairsByGroup(result)].flatMap(([{ members, task }, pairs], index) => {
    const where = result.tasks.length > 1 && task !== undefined ? `, in ${task}` : "";
    const more = pairs.length - MOST_PAIRS_OF_A_GROUP;
    return [
      ...section(
        `Group ${index + 1}${where}: ${someOf(members, MOST_MEMBERS_NAMED)}`,
        pairs.slice(0, MOST_PAIRS_OF_A_GROUP),
      ),
      ...(more > 0 ? indented([`and ${counted(more, "more pair")}, which --csv lists`]) : []),
    ];
  });
  return [
    ...wrapped(copiesSummary(result)),
    ...groups,
    ...section(
      "Students' own earlier work, not flagged",
      result.pairs.filter((pair) => pair.ownEarlierWork),
    ),
    ...section(
      "Nearest, not flagged",
      result.pairs.filter((pair) => !pair.flagged && !pair.ownEarlierWork),
    ),
    "",
    ...wrapped(groups.length > 0 ? COPY_CAVEAT : NO_COPY_CAVEAT),
  ];
}
