import type { Host } from "../../core/runtime.ts";
import { addScaled } from "../../core/vectors.ts";
import { CAUTIOUS } from "../../style/calibration/probabilities.ts";
import type { Scores } from "../../style/learners/learner.ts";
import { type FittedRecipe, type Preparation, votersOf } from "../../style/models/fitted-recipe.ts";
import type { Readings } from "../../style/views/sample.ts";
import { estimatorNamed } from "../learners/estimators.ts";
import { lateFusion } from "../learners/late-fusion.ts";
import { matrixOf } from "./preparation.ts";

/** Without it, a class that no tree voted for would be infinitely unlikely. */
const SMOOTHING = 0.01;

/** Log probabilities, on the scale at which an uncalibrated model turns them back into probabilities. */
function toScores(probabilities: Float32Array): Scores {
  const floor = SMOOTHING / probabilities.length;
  return { byClass: probabilities.map((chance) => Math.log1p(chance / floor) / CAUTIOUS.base) };
}

function readsAnyOf({ features }: Preparation, readings: Readings): boolean {
  return features.some((member) =>
    "features" in member ? readsAnyOf(member, readings) : readings[member.reading] !== null,
  );
}

/** The mean of the learners' probabilities. One that finds nothing to read in a document has no say on it. */
export async function scoreRecipe(
  { preparation, estimator }: FittedRecipe,
  documents: readonly Readings[],
  host: Host,
): Promise<Scores[]> {
  const voters = votersOf({ ...preparation, voter: estimator });
  const { score } = estimatorNamed(estimator.name);
  if (score && voters.length === 1) return score(estimator.state, matrixOf(preparation, documents), host);
  const votes = documents.map((): Float32Array[] => []);
  let classCount = 0;
  for (const group of voters) {
    const { name, state } = group.voter!;
    if (name === lateFusion.name) continue;
    const rows = await estimatorNamed(name).predict(state, matrixOf(group, documents), host);
    for (const [row, chances] of rows.entries()) {
      classCount = chances.length;
      if (readsAnyOf(group, documents[row]!)) votes[row]!.push(chances);
    }
  }
  return votes.map((own) => {
    const means = new Float32Array(classCount).fill(own.length === 0 ? 1 / classCount : 0);
    for (const chances of own) addScaled(means, chances, 1 / own.length);
    return toScores(means);
  });
}
