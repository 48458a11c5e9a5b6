import { mean, sum } from "../../core/lists.ts";
import { quantile } from "../../core/statistics.ts";
import { counted, grouped } from "../../core/wording.ts";
import type { HeldOutScores } from "./detector.ts";
import type { DetectorScore } from "./scoring.ts";
import { type Separation, separationAt } from "./separation.ts";
import { type HumanScore, peopleIn, rankFor, scoreAtRank } from "./threshold.ts";

/** A file may be this many times shorter or longer than all but the most extreme of the people's. */
const LENGTH_SLACK = 1.5;
const EXTREME_SHARE = 0.02;
/** The share of the people's files that count as near in length, and how many times the rate is allowed among them. */
const NEAR_SHARE = 0.2;
const NEAR_LENIENCY = 4;
/** A trend need not stay straight, so it is overstated. */
const TREND_FACTOR = 2;

/** What the files might have scored at this length, by their own trend with log length. No score is lowered. */
function atLength(files: readonly (DetectorScore & HumanScore)[], tokens: number): HumanScore[] {
  const gaps = files.map((file) => Math.log(tokens / file.tokens));
  const centre = mean(gaps);
  const spread = sum(gaps.map((gap) => (gap - centre) ** 2));
  const slope = spread < 1e-9 ? 0 : sum(files.map(({ score }, at) => score * (centre - gaps[at]!))) / spread;
  return files.map(({ score, person }, at) => ({
    score: score + Math.max(0, TREND_FACTOR * slope * gaps[at]!),
    person,
  }));
}

/** Decides which score counts as "machine". It is set on people's files of one setting, for one false-alarm rate. */
export class DecisionRule {
  readonly humanScores: readonly (DetectorScore & HumanScore)[];
  readonly people: number;
  readonly rank: number;
  readonly threshold: number;
  readonly separation: Separation;
  private readonly rate: number;
  private readonly lengths: readonly [shortest: number, longest: number];
  private readonly byLength = new Map<number, number>();

  constructor(
    humanScores: readonly (DetectorScore & HumanScore)[],
    heldOut: HeldOutScores,
    kind: string,
    rate: number,
  ) {
    this.humanScores = humanScores.toSorted((a, b) => (a.fingerprint < b.fingerprint ? -1 : 1));
    this.rate = rate;
    this.people = peopleIn(humanScores);
    this.rank = rankFor(this.people, rate);
    this.threshold = scoreAtRank(humanScores, this.rank);
    this.separation = separationAt(heldOut, kind, this.threshold, rate);
    const tokens = humanScores.map((each) => each.tokens);
    this.lengths = [
      Math.ceil(quantile(tokens, EXTREME_SHARE) / LENGTH_SLACK),
      Math.floor(quantile(tokens, 1 - EXTREME_SHARE) * LENGTH_SLACK),
    ];
  }

  whyUnlike(tokens: number): string | undefined {
    const [shortest, longest] = this.lengths;
    if (tokens >= shortest && tokens <= longest) return undefined;
    return `the file is much ${tokens < shortest ? "shorter" : "longer"} than the --human files: ${counted(tokens, "token")}, where they can speak for ${grouped(shortest)} to ${grouped(longest)}`;
  }

  /** Raised where people's files of about this length score high, so that those do not bear all the false alarms. */
  thresholdAt(tokens: number): number {
    if (!this.byLength.has(tokens)) {
      const distance = (other: DetectorScore): number => Math.abs(Math.log(other.tokens / tokens));
      const near = this.humanScores
        .toSorted((a, b) => distance(a) - distance(b))
        .slice(0, Math.ceil(NEAR_SHARE * this.humanScores.length));
      const rank = Math.max(1, Math.floor(NEAR_LENIENCY * this.rate * (peopleIn(near) + 1)));
      this.byLength.set(tokens, Math.max(this.threshold, scoreAtRank(atLength(near, tokens), rank)));
    }
    return this.byLength.get(tokens)!;
  }
}
