import { indicesByValue, pick } from "../../core/lists.ts";
import { quantile } from "../../core/statistics.ts";

/** About one contest file in 200 has a neighbour this close, where people work alone. */
export const LOWEST_THRESHOLD: number = 0.33;
/** A file this close to another is a copy whatever the task, and says nothing about honest answers. */
const NEAR_COPY: number = 0.6;
/** Fewer files of one name are not known to be an exercise. */
export const FEWEST_ANSWERS: number = 12;
const SPREADS: number = 3;

/** From how close each answer is to its nearest. Only the lower half counts, since copies stand in the upper. */
function thresholdOf(nearest: readonly number[]): number {
  const usual = nearest.filter((score) => score > 0 && score < NEAR_COPY);
  if (usual.length < FEWEST_ANSWERS) return LOWEST_THRESHOLD;
  const [low, median] = [quantile(usual, 0.2), quantile(usual, 0.5)];
  return Math.min(NEAR_COPY, Math.max(LOWEST_THRESHOLD, median + SPREADS * (median - low)));
}

/** A threshold for each file. An exercise that enough students name alike has its own, and the other files share one. */
export function thresholds(nearest: readonly number[], exercises: readonly string[]): number[] {
  const named = indicesByValue(exercises);
  const groups = exercises.map((exercise) => (named.get(exercise)!.length >= FEWEST_ANSWERS ? exercise : ""));
  const byGroup = new Map(
    [...indicesByValue(groups)].map(([group, files]) => [group, thresholdOf(pick(nearest, files))]),
  );
  return groups.map((group) => byGroup.get(group)!);
}
