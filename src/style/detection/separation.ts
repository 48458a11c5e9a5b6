import { range, sum } from "../../core/lists.ts";
import { wilsonInterval } from "../../core/statistics.ts";
import { percent } from "../../core/wording.ts";
import type { HeldOutScores } from "./detector.ts";
import { scoreBeyond } from "./threshold.ts";

/** How well the model tells machines from the people of one setting. */
export interface Separation {
  /** `weak` is enough to call a file "machine", but a low score then says little. */
  readonly strength: "good" | "weak" | "none";
  /** The share of the model's own held-out machine files that would pass the threshold. */
  readonly caught: number;
  /** Present unless the strength is good. */
  readonly reason?: string;
}

/** The least weighted number of training files on each side. */
const LEAST_TRAINING = 10;
const LEAST_CAUGHT = 0.1;
const GOOD_CAUGHT = 0.5;
const CANNOT = "the model cannot separate people from machines in this setting";

/** Lengths are balanced, and a machine's file must also pass the training corpus's own people. */
export function separationAt(
  { kinds, sides, scores, weights }: HeldOutScores,
  kind: string,
  threshold: number,
  rate: number,
): Separation {
  const [humans, machines] = [0, 1].map((side) =>
    range(kinds.length)
      .filter((file) => kinds[file] === kind && sides[file] === side)
      .map((file) => ({ score: scores[file]!, weight: weights[file]! })),
  );
  const total = sum(machines!.map(({ weight }) => weight));
  if (total < LEAST_TRAINING) {
    const reason = `${CANNOT}: it was trained on too few ${kind} files by people and machines of like length`;
    return { strength: "none", caught: 0, reason };
  }
  const cutoff = Math.max(threshold, scoreBeyond(humans!, rate * total));
  const caught = sum(machines!.map(({ score, weight }) => (score > cutoff ? weight : 0))) / total;
  const share = `${percent(caught, 0)} of the machine-written files that it was tested on would pass the threshold`;
  if (wilsonInterval(caught, total, 1.645)[0] < Math.max(LEAST_CAUGHT, 2 * rate))
    return { strength: "none", caught, reason: `${CANNOT}: only ${share}` };
  if (caught >= GOOD_CAUGHT) return { strength: "good", caught };
  return {
    strength: "weak",
    caught,
    reason: `${CANNOT} well enough for a low score to count: only ${share}`,
  };
}
