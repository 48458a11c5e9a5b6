import { groupedBy } from "../../../core/lists.ts";
import { Random } from "../../../core/random.ts";
import { distinctWorks, type KnownWork } from "../../../style/models/known-work.ts";
import { authorsOf, type Trial } from "../trials.ts";

/** A trial whose `strangers` are paired: each pair is two positions among them. */
export interface PairedTrial extends Trial {
  readonly same: readonly (readonly [number, number])[];
  /** A sample of the pairs by different authors. `allDifferent` counts them all. */
  readonly different: readonly (readonly [number, number])[];
  readonly allDifferent: number;
}

const STRANGER_SHARE = 0.2;
const MOST_QUESTIONED = 400;
const MOST_KNOWN_EACH = 8;
const MOST_DIFFERENT = 3000;

function firstOfEach(works: readonly KnownWork[]): KnownWork[] {
  return [...groupedBy(works, ({ author }) => author).values()].flatMap((own) =>
    own.slice(0, MOST_KNOWN_EACH),
  );
}

/**
 * Takes a fifth of the authors out of each trial, in turn, and pairs their held-out files with their others. No pair
 * is of one text, or of one task.
 */
export function withUnseenPairs(trials: readonly Trial[], seed: number): PairedTrial[] {
  const random = new Random(seed, "unseen pairs");
  const authors = random.shuffled(authorsOf(trials.flatMap(({ train }) => train)));
  const count = Math.max(2, Math.round(STRANGER_SHARE * authors.length));
  return trials.map((trial, turn) => {
    const unseen = new Set([...authors, ...authors].splice((turn * count) % authors.length, count));
    const ofUnseen = (works: readonly KnownWork[]): KnownWork[] =>
      distinctWorks(works.filter(({ author }) => unseen.has(author)));
    const [asked, known] = [
      ofUnseen(trial.test).slice(0, MOST_QUESTIONED),
      firstOfEach(ofUnseen(trial.train)),
    ];
    const same: [number, number][] = [];
    const different: [number, number][] = [];
    let allDifferent = 0;
    for (const [left, one] of asked.entries()) {
      for (const [right, other] of known.entries()) {
        if (one.digest === other.digest || (one.task !== undefined && one.task === other.task)) continue;
        if (one.author === other.author) same.push([left, asked.length + right]);
        else {
          allDifferent++;
          if (random.below(asked.length * known.length) < MOST_DIFFERENT)
            different.push([left, asked.length + right]);
        }
      }
    }
    const train = trial.train.filter(({ author }) => !unseen.has(author));
    return {
      train,
      test: [],
      strangers: [...asked, ...known],
      seed: trial.seed,
      same,
      different,
      allDifferent,
    };
  });
}
