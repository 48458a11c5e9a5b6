import { range } from "../../../core/lists.ts";
import { type Context, inTurn, type Runner } from "../../../core/runtime.ts";
import { quantile } from "../../../core/statistics.ts";
import { compareSamples } from "../comparing/compare.ts";
import { wholeFiles } from "../comparing/pieces.ts";
import { type ClosestClassmate, closestClassmatesIn } from "../comparing/style-scores.ts";
import type { Work } from "../work.ts";
import type { Cohort } from "./cohort.ts";
import type { PeerGroup } from "./peer-group.ts";

export interface ClassmateMatch extends ClosestClassmate {
  readonly threshold: number;
}

const FOLDS = 4;
const MOST_ASSIGNMENTS = 3;
/** Most marked work is a stranger's. For a name to be right 19 times in 20, hardly any of that may get one. */
const STRANGERS_NAMED = 0.003;

/** The score that `share` of such scores exceed. A class gives too few to count so far out, so the tail is taken as exponential. */
function rareScore(scores: readonly number[], share: number): number {
  const [median, high] = [quantile(scores, 0.5), quantile(scores, 0.9)];
  return high + ((high - median) * Math.log(0.1 / share)) / Math.log(0.5 / 0.1);
}

/** Finds each marked work's likeliest author in one peer group. Marked work from other groups is compared too. */
async function search(
  peerGroup: PeerGroup,
  marked: readonly Work[],
  runner: Runner,
): Promise<[Work, ClosestClassmate][]> {
  const requests = peerGroup.targets.flatMap(({ questioned, known }) => {
    const visitors = marked.filter(({ assignment }) => assignment === questioned[0]!.assignment);
    return visitors.length === 0 ? [] : [{ questioned: [...new Set([...questioned, ...visitors])], known }];
  });
  const comparisons = await compareSamples(requests, wholeFiles, runner);
  return comparisons
    .flatMap((each) => [...closestClassmatesIn(each)])
    .filter(([work]) => marked.includes(work));
}

/** Measures chance matches, by leaving each student's own history out and finding their closest classmate. */
async function chanceScores(
  peerGroup: PeerGroup,
  marked: readonly Work[],
  runner: Runner,
): Promise<number[]> {
  const students = [...new Set(peerGroup.history.map(({ student }) => student))];
  const foldOf = new Map(students.map((student, index) => [student, index % FOLDS]));
  const latest = [...new Set([...peerGroup.withinHistory, ...peerGroup.targets])].slice(-MOST_ASSIGNMENTS);
  const requests = latest.flatMap(({ questioned, known }) =>
    range(FOLDS).map((fold) => ({
      questioned,
      known: known.filter(({ student }) => foldOf.get(student) !== fold),
    })),
  );
  const comparisons = await compareSamples(requests, wholeFiles, runner);
  return comparisons.flatMap((comparison, index) =>
    [...closestClassmatesIn(comparison)]
      .filter(([work]) => foldOf.get(work.student) === index % FOLDS)
      .filter(([work]) => !marked.some(({ student }) => student === work.student))
      .map(([, { score }]) => score),
  );
}

/** The classmate whose style each marked work is in, if any. */
export async function findMatches(
  { peerGroups }: Cohort,
  marked: readonly Work[],
  { runner }: Context,
): Promise<Map<Work, ClassmateMatch>> {
  const best = new Map<Work, ClassmateMatch>();
  if (marked.length === 0) return best;
  const chance = (
    await inTurn(peerGroups, runner, (peerGroup) => chanceScores(peerGroup, marked, runner))
  ).flat();
  if (chance.length === 0) return best;
  const threshold = rareScore(chance, STRANGERS_NAMED / peerGroups.length);
  for (const [work, found] of (
    await inTurn(peerGroups, runner, (peerGroup) => search(peerGroup, marked, runner))
  ).flat()) {
    if (found.score > (best.get(work)?.score ?? threshold)) best.set(work, { ...found, threshold });
  }
  return best;
}
