import { Random } from "../../../core/random.ts";
import { type Context, inTurn } from "../../../core/runtime.ts";
import { peerGroupsOf } from "../comparing/peer-groups.ts";
import { resample, roundsNeeded } from "../comparing/resampling.ts";
import { isSubstantial, type StyleScore, styleScoresIn } from "../comparing/style-scores.ts";
import type { Work } from "../work.ts";
import { ceilingFor } from "./ceiling.ts";
import { ForeignShare, fitSpread, rateForEach, spreadFor } from "./honest-model.ts";
import {
  comparePeerGroup,
  findingsIn,
  type PeerGroup,
  type PeerGroupFinding,
  type Scope,
} from "./peer-group.ts";

export interface StyleFinding extends PeerGroupFinding {
  /** The standard deviation of honest scores in this assignment. */
  readonly spread: number;
  readonly ceiling: number;
  /** Set where layout was left out, as the student seems to have started using a formatter. */
  readonly withoutLayout?: boolean;
}

/** What comparing the students who write in one language gave. */
export interface Cohort {
  readonly peerGroups: readonly PeerGroup[];
  readonly findings: readonly StyleFinding[];
  /** Whole submissions of the history, each against the student's others. */
  readonly history: readonly StyleScore<Work>[];
  /** The whole and the resampled comparisons that hold enough code. The threshold rests on these. */
  readonly trials: readonly StyleScore[];
  readonly spread: number;
  /** The upper limit on any student's threshold. */
  readonly ceiling: number;
}

export interface CohortPlan extends Scope {
  readonly falseAlarmRate: number;
  readonly seed: number;
}

/** Compares works in one language, and measures on their history how honest scores scatter. */
export async function compareCohort(
  works: readonly Work[],
  plan: CohortPlan,
  { runner, progress }: Context,
): Promise<Cohort> {
  const random = new Random(plan.seed, "screening");
  const advance = progress("Comparing", works.length);
  const peerGroups = await inTurn(peerGroupsOf(works, plan.screened, random), runner, async (members) => {
    const peerGroup = await comparePeerGroup(members, plan, runner);
    advance(members.length);
    return peerGroup;
  });
  const history = peerGroups.flatMap((peerGroup) =>
    peerGroup.withinHistory.flatMap((each) => styleScoresIn(each)),
  );
  const earlier = peerGroups[0]!.history;
  const resampled = await resample(earlier, roundsNeeded(history.length, earlier.length), random, runner);
  const drawn = [...history, ...resampled.flatMap((each) => styleScoresIn(each))];
  const trials = drawn.some(isSubstantial) ? drawn.filter(isSubstantial) : drawn;
  const spread = fitSpread(
    trials,
    new Set(trials.map(({ sample }) => sample.student)).size,
    ForeignShare.earlier,
  );
  const ceiling = ceilingFor(
    history.filter(isSubstantial),
    spread,
    rateForEach(plan.falseAlarmRate, plan.screened.size),
    2 * works.filter(({ files }) => files.length === 1).length > works.length,
  );

  const found = peerGroups.flatMap((peerGroup) =>
    peerGroup.targets.flatMap((target) => findingsIn(target, peerGroup, spread)),
  );
  const findings = [...plan.screened].flatMap((assignment) => {
    const own = found.filter(({ sample }) => sample.assignment === assignment);
    const judgedBy = spreadFor(own.filter(isSubstantial), spread, history.length > 0);
    return own.map((finding) => ({ ...finding, spread: judgedBy, ceiling }));
  });
  return { peerGroups, findings, history, trials, spread, ceiling };
}
