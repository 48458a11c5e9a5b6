import { indicesByValue, range } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";
import type { Item } from "../splits/split.ts";

/** One side model's division of a corpus, as positions in it. */
export interface CalibrationRound {
  readonly train: readonly number[];
  /** Other files by the authors in `train`. */
  readonly known: readonly number[];
  /** Files by other authors, one list each. */
  readonly strangers: readonly (readonly number[])[];
  /** The tasks that `train` has none of. Empty where tasks are unknown, or too few to hold out. */
  readonly heldTasks: ReadonlySet<string>;
}

const HELD_SHARE = 0.2;
/** Rounds are added until this many authors, or all, have been strangers. */
const ENOUGH_STRANGERS = 40;
/** Beyond this, more files of the same strangers tell little and cost time. */
const MOST_STRANGER_FILES = 12_000;
/** A corpus this small takes about a second a round. */
const TINY_CORPUS = 400;

function chooseHeldTasks(items: readonly Item[], members: readonly number[], random: Random): Set<string> {
  const held = new Set<string>();
  const byTask = indicesByValue(members.map((index) => items[index]!.task));
  let count = 0;
  for (const [task, files] of random.shuffled(byTask)) {
    if (count >= members.length * HELD_SHARE) break;
    // A task that is most of the corpus would leave nothing to learn from.
    if (task === undefined || count + files.length > members.length / 2) continue;
    held.add(task);
    count += files.length;
  }
  return held;
}

function holdOut(
  items: readonly Item[],
  authors: readonly (readonly number[])[],
  random: Random,
): Omit<CalibrationRound, "strangers"> {
  const divide = (isHeld: (index: number) => boolean): Pick<CalibrationRound, "train" | "known"> => {
    const learnable = authors
      .filter((files) => !files.every(isHeld))
      .flat()
      .sort((a, b) => a - b);
    return { train: learnable.filter((index) => !isHeld(index)), known: learnable.filter(isHeld) };
  };
  const members = authors.flat();
  const heldTasks = chooseHeldTasks(items, members, random);
  const byTask = divide((index) => heldTasks.has(items[index]!.task!));
  const enoughLeft = new Set(byTask.train.map((index) => items[index]!.author)).size >= 2;
  if (enoughLeft && byTask.known.length >= (members.length * HELD_SHARE) / 2) return { ...byTask, heldTasks };

  const held = new Set(
    authors.flatMap((files) =>
      random
        .shuffled(files)
        .slice(0, Math.min(files.length - 1, Math.floor(files.length * HELD_SHARE + random.fraction()))),
    ),
  );
  return { ...divide((index) => held.has(index)), heldTasks: new Set() };
}

/** Holds out whole authors to stand for strangers, and of the others whole tasks where tasks are known. */
export function planRounds(items: readonly Item[], seed: number): CalibrationRound[] {
  const random = new Random(seed, "calibration");
  const authors = random.shuffled(indicesByValue(items.map((item) => item.author)).values());
  const tiny = items.length <= TINY_CORPUS;
  const groups = Math.min(authors.length, tiny || authors.length < 20 ? 4 : 2);
  const count = tiny ? groups : Math.min(groups, Math.ceil((ENOUGH_STRANGERS * groups) / authors.length));
  return range(count).map((group) => {
    const strangers = authors.filter((_, rank) => rank % groups === group);
    const filesEach = Math.ceil(MOST_STRANGER_FILES / strangers.length);
    return {
      ...holdOut(
        items,
        authors.filter((_, rank) => rank % groups !== group),
        random,
      ),
      strangers: strangers.map((files) => random.shuffled(files).slice(0, filesEach)),
    };
  });
}
