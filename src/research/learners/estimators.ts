import { named } from "../../core/named.ts";
import type { Estimator } from "../../style/learners/estimator.ts";
import { bayesEstimators } from "./bayes/bayes.ts";
import { withEvenness } from "./class-balance.ts";
import { highestColumn } from "./highest.ts";
import { lateFusion } from "./late-fusion.ts";
import { marginEstimators } from "./margins/margins.ts";
import { nearestNeighbours } from "./neighbours/neighbours.ts";
import { matcher } from "./networks/matcher/matcher.ts";
import { networkEstimators } from "./networks/networks.ts";
import { softVotingAmong, type Voters, type VotingSettings } from "./soft-voting.ts";
import { treeEstimators } from "./trees/trees.ts";

const single: readonly Estimator[] = [
  ...treeEstimators,
  ...marginEstimators,
  ...bayesEstimators,
  nearestNeighbours,
  ...networkEstimators,
].map(withEvenness);

export const softVoting: Estimator<VotingSettings, Voters> = softVotingAmong(single);

/** The learners that work on any columns. */
export const estimators: readonly Estimator[] = [...single, softVoting, matcher];

export function estimatorNamed(name: string): Estimator {
  return named("learner", [...estimators, highestColumn, lateFusion], name);
}
