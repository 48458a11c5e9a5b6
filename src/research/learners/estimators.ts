import { named } from "../../core/named.ts";
import type { Estimator } from "../../style/learners/estimator.ts";
import { logisticRegression } from "../../style/learners/logistic/logistic.ts";
import { gaussianBayes } from "./bayes/gaussian.ts";
import { multinomialBayes } from "./bayes/multinomial.ts";
import { withEvenness } from "./class-balance.ts";
import { highestColumn } from "./highest.ts";
import { lateFusion } from "./late-fusion.ts";
import { linearSvm } from "./margins/linear-svm.ts";
import { rbfSvm } from "./margins/rbf-svm.ts";
import { nearestNeighbours } from "./neighbours/neighbours.ts";
import { matcher } from "./networks/matcher/matcher.ts";
import { multilayerPerceptron } from "./networks/perceptron.ts";
import { softVotingAmong, type Voters, type VotingSettings } from "./soft-voting.ts";
import { c45 } from "./trees/c45/c45.ts";
import { extraTrees, randomForest } from "./trees/forest.ts";

const single: readonly Estimator[] = [
  randomForest,
  extraTrees,
  c45,
  linearSvm,
  rbfSvm,
  gaussianBayes,
  multinomialBayes,
  nearestNeighbours,
  logisticRegression,
  multilayerPerceptron,
].map(withEvenness);

export const softVoting: Estimator<VotingSettings, Voters> = softVotingAmong(single);

/** The learners that work on any columns. */
export const estimators: readonly Estimator[] = [...single, softVoting, matcher];

export function estimatorNamed(name: string): Estimator {
  return named("learner", [...estimators, highestColumn, lateFusion], name);
}
