import { attributeKey } from "../../core/document.ts";
import { distinctSorted, indicesByValue, mean, pick, range, sum } from "../../core/lists.ts";
import { quantile } from "../../core/statistics.ts";
import { largest } from "../../core/vectors.ts";
import { stratumOf } from "./balance.ts";
import { byAuthor, type Design, testedIn } from "./design.ts";
import { isNumeric } from "./labels.ts";
import { FEWEST_AUTHORS } from "./membership.ts";
import type { Confound } from "./schema.ts";
import { balancedAccuracyOf, type Estimate } from "./scores.ts";
import type { GroupMember } from "./selection.ts";

const MOST_VALUES = 20;
/** An attribute with more different numbers than this is cut at its quartiles. */
const MOST_NUMBERS = 8;

export type Value = string | null;

/**
 * Cramér's V of a table of counts, with Bergsma's (2013) correction, without which many small cells would look like a
 * link. `rowFreedom` is the rows' degrees of freedom.
 */
export function cramersV(
  table: readonly (readonly number[])[],
  rowFreedom: number = table.length - 1,
): number {
  const rowTotals = table.map(sum);
  const columnTotals = table[0]!.map((_, column) => sum(table.map((row) => row[column]!)));
  const total = sum(rowTotals);
  const shares = table.flatMap((row, at) =>
    row.map((cell, column) => cell ** 2 / (rowTotals[at]! * columnTotals[column]! || 1)),
  );
  const [rows, columns] = [rowTotals.length - 1, columnTotals.length - 1];
  const corrected = sum(shares) - 1 - (rowFreedom * columns) / (total - 1);
  const room = Math.min(rows * (1 - rowFreedom / (total - 1)), columns * (1 - columns / (total - 1)));
  return corrected > 0 && room > 0 ? Math.min(1, Math.sqrt(corrected / room)) : 0;
}

function inQuartiles(values: readonly string[]): readonly string[] {
  const given = values.filter((value) => value !== "");
  if (new Set(given).size <= MOST_NUMBERS || !given.every(isNumeric)) return values;
  const numberOf = (value: string): number => Number.parseFloat(value.replace(",", ".").replace("−", "-"));
  const cuts = [0.25, 0.5, 0.75].map((share) => quantile(given.map(numberOf), share));
  return values.map((value) => value && `quarter ${1 + cuts.filter((cut) => numberOf(value) > cut).length}`);
}

/** Each file's value, or `null` where it has none. A task's number is a name, not a quantity. */
export function valuesOf(members: readonly GroupMember[], attribute: string): Value[] {
  const values = members.map((member) => stratumOf(member, attribute));
  return (attribute === "task" ? values : inQuartiles(values)).map((value) => value || null);
}

function authorCounts(values: readonly Value[], { authorOf }: Design): [value: Value, authors: number][] {
  return [...indicesByValue(values)].map(([value, files]) => [value, new Set(pick(authorOf, files)).size]);
}

/** Pools rare values for display, since a value that few authors have would describe people. */
function pooled(values: readonly Value[], design: Design): Value[] {
  const common = authorCounts(values, design)
    .filter(([value, authors]) => value !== null && authors >= FEWEST_AUTHORS)
    .sort(([, a], [, b]) => b - a);
  const kept = new Set(common.slice(0, MOST_VALUES).map(([value]) => value));
  return values.map((value) => (kept.has(value) ? value : null));
}

/** For each value, the sum of `weight` over some files, by their group. */
function crossTable(
  values: readonly Value[],
  { groupOf, groupCount }: Design,
  files: readonly number[],
  weight: (file: number) => number = () => 1,
): Map<Value, number[]> {
  const table = new Map(distinctValues(values).map((value) => [value, range(groupCount).map(() => 0)]));
  for (const file of files) table.get(values[file] as Value)![groupOf[file]!]! += weight(file);
  return table;
}

function distinctValues(values: readonly Value[]): Value[] {
  return [
    ...distinctSorted(values.filter((value) => value !== null)),
    ...(values.includes(null) ? [null] : []),
  ];
}

/**
 * Each value stands for the group in which it was commonest among the training files. All authors of a small task
 * can fall into one fold, so a value that training lacks goes by the other authors who have it.
 */
export function estimateAlone(values: readonly Value[], design: Design): Estimate {
  const { authorOf, groupOf, groupCount, folds } = design;
  const filesWith = indicesByValue(values);
  const countsOf = (files: readonly number[]): number[] =>
    range(groupCount).map((group) => files.filter((file) => groupOf[file] === group).length);
  const predicted = folds.flatMap(({ train, test }) => {
    const [table, totals] = [crossTable(values, design, train), countsOf(train)];
    return test.map((file) => {
      const value = values[file] as Value;
      const learned = table.get(value)!;
      const counts =
        sum(learned) > 0
          ? learned
          : countsOf(filesWith.get(value)!.filter((other) => authorOf[other] !== authorOf[file]));
      return largest(
        counts.map((count, group) => count / totals[group]!),
        1,
      )[0]!;
    });
  });
  return balancedAccuracyOf(design, predicted);
}

/** Cramér's V, with each author's one vote spread over their files. */
function strengthOf(values: readonly Value[], design: Design): number {
  const { authorOf } = design;
  const filesOf = indicesByValue(authorOf);
  const weight = (file: number): number => 1 / filesOf.get(authorOf[file]!)!.length;
  // When groups are shuffled among authors, each row adds this much to chi-squared. It is 1 if votes are not spread.
  const freedoms = [...indicesByValue(values).values()].map((files) => {
    const votes = byAuthor(authorOf, files).map((own) => sum(own.map(weight)));
    return sum(votes.map((vote) => vote ** 2)) / sum(votes);
  });
  return cramersV([...crossTable(values, design, range(values.length), weight).values()], sum(freedoms) - 1);
}

/** Each value counts for the files that its smallest group has, as in a matched sample. */
function accuracyHeldFixed(
  values: readonly Value[],
  design: Design,
  predicted: readonly number[],
): number | undefined {
  const tested = testedIn(design.folds);
  const right = crossTable(
    values,
    design,
    tested.filter((file, place) => predicted[place] === design.groupOf[file]),
  );
  const cells = [...crossTable(values, design, tested)]
    .map(([value, files]) => ({
      weight: value === null ? 0 : Math.min(...files),
      accuracy: mean(files.map((count, group) => right.get(value)![group]! / count)),
    }))
    .filter(({ weight }) => weight > 0);
  const total = sum(cells.map(({ weight }) => weight));
  return total < FEWEST_AUTHORS
    ? undefined
    : sum(cells.map(({ weight, accuracy }) => weight * accuracy)) / total;
}

/** Finds what else the groups differ in. `predicted` holds the views' predictions. */
export function findConfounds(
  members: readonly GroupMember[],
  studied: string,
  design: Design,
  predicted: readonly number[],
): Confound[] {
  const names = members.flatMap(({ attributes = {} }) => Object.keys(attributes));
  return distinctSorted([...names, "task", "language"].map(attributeKey))
    .filter((attribute) => attribute !== attributeKey(studied))
    .flatMap((attribute): Confound[] => {
      const values = valuesOf(members, attribute);
      const counts = authorCounts(values, design);
      // What no two authors share, such as an address, can tell nothing of another person.
      if (counts.length < 2 || !counts.some(([value, authors]) => value !== null && authors > 1)) return [];
      const shown = crossTable(pooled(values, design), design, range(members.length));
      return [
        {
          attribute,
          strength: strengthOf(values, design),
          // Holding a file out leaves its own group the rarer in a small, even cell, which scores below chance.
          alone: Math.max(1 / design.groupCount, estimateAlone(values, design).value),
          heldFixed: accuracyHeldFixed(values, design, predicted),
          values: [...shown].map(([value, files]) => ({ value, files })),
        },
      ];
    })
    .sort((a, b) => b.alone - a.alone);
}
