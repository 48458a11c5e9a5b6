import { groupedBy, sum } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";
import { type ProgramPair, pairKinds, type UnsplitPair } from "./pair.ts";

type Placed<T> = readonly [T, ProgramPair["part"]];

const SHARES = { validation: 0.14, test: 0.06 } as const;

/** Whole groups go to test, then validation, until each has its share of the pairs. Training gets at least one. */
function dealt<T>(groups: readonly (readonly T[])[], random: Random): Placed<T>[] {
  const total = sum(groups.map(({ length }) => length));
  const room = {
    test: Math.max(1, Math.round(SHARES.test * total)),
    validation: Math.max(1, Math.round(SHARES.validation * total)),
    train: 0,
  };
  return random.shuffled(groups).flatMap((group, at) => {
    const isLast = at === groups.length - 1;
    const part = isLast ? "train" : room.test > 0 ? "test" : room.validation > 0 ? "validation" : "train";
    room[part] -= group.length;
    return group.map((item): Placed<T> => [item, part]);
  });
}

function groupedByTask(pairs: readonly UnsplitPair[]): UnsplitPair[][] {
  return [...groupedBy(pairs, ({ task }) => task).values()];
}

/** Identity pairs follow their task's others, or the test part could have nothing to transform. */
function byTask(pairs: readonly UnsplitPair[], random: Random): Placed<UnsplitPair>[] {
  const partOf = new Map<string, ProgramPair["part"]>();
  for (const kind of pairKinds) {
    const unplaced = pairs.filter((pair) => pair.kind === kind && !partOf.has(pair.task));
    for (const [{ task }, part] of dealt(groupedByTask(unplaced), random)) partOf.set(task, part);
  }
  return pairs.map((pair) => [pair, partOf.get(pair.task)!]);
}

function withinTask(pairs: readonly UnsplitPair[], random: Random): Placed<UnsplitPair>[] {
  return groupedByTask(pairs).flatMap((ofTask) =>
    dealt(
      ofTask.map((pair) => [pair]),
      random,
    ),
  );
}

export function splitPairs(
  pairs: readonly UnsplitPair[],
  split: ProgramPair["split"],
  seed: number,
): ProgramPair[] {
  const placed = (split === "by-task" ? byTask : withinTask)(pairs, new Random(seed, "pairs"));
  return placed.map(([{ id, ...pair }, part]) => ({ ductusPair: 1, id, split, part, ...pair }));
}
