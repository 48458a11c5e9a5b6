import { editRows } from "../../../../core/arrays.ts";
import { indicesByValue, mean, pick, range } from "../../../../core/lists.ts";
import type { Matrix } from "../../../../core/matrix.ts";
import type { Host, Task } from "../../../../core/runtime.ts";
import { addScaled, largest } from "../../../../core/vectors.ts";
import type { Scores } from "../../../../style/learners/learner.ts";
import { ODDS_SCALE } from "../../../../style/verification/pair-network.ts";
import {
  embedRows,
  matchPairs,
  openSiamese,
  type SiameseNetwork,
  type SiameseWeights,
} from "./siamese-network.ts";

/** The networks, and the embedding and class of each enrolled file. */
export type MatcherState = {
  readonly weights: SiameseWeights;
  readonly embeddings: Float32Array;
  readonly labels: Int32Array;
};

/** A match costs 40,000 multiplications. So only these authors, whose mean embeddings match best, are tried file by file. */
const SHORTLIST = 32;

export const embedTask: Task<{ weights: SiameseWeights; matrix: Matrix }, Float32Array[]> = {
  name: "embed-rows",
  run: async ({ weights, matrix }, host) => embedRows(await openSiamese(weights, matrix, host)),
};

/** The files at `kept` and then those `added`, under new labels. The weights stay as they are. */
export function editMatcher(
  { weights, embeddings }: Omit<MatcherState, "labels">,
  kept: readonly number[],
  added: readonly Float32Array[],
  labels: ArrayLike<number>,
): MatcherState {
  const width = weights.at(-2)!.inputs;
  const rows = new Float32Array(added.length * width);
  for (const [row, vector] of added.entries()) rows.set(vector, row * width);
  return { weights, embeddings: editRows(embeddings, width, kept, rows), labels: Int32Array.from(labels) };
}

/** The log odds of the mean of the probabilities. Both sides are summed, as either may round to 1. */
function pooled(logOdds: readonly number[]): number {
  const side = (sign: number): number =>
    Math.log(mean(logOdds.map((each) => 1 / (1 + Math.exp(Math.min(700, -sign * each))))));
  return side(1) - side(-1);
}

/** An author's score rises with the mean probability that the file and each of theirs have one author. */
export function searchMatcher(
  siamese: SiameseNetwork,
  { embeddings, labels }: MatcherState,
  queries: readonly Float32Array[],
): Scores[] {
  const width = siamese.embeddings.outputs;
  const files = range(labels.length).map((file) => embeddings.subarray(file * width, (file + 1) * width));
  const byLabel = indicesByValue(labels);
  const members = range(byLabel.size).map((label) => byLabel.get(label)!);
  const centres = members.map((own) => {
    const centre = new Float32Array(width);
    for (const file of own) addScaled(centre, files[file]!, 1 / own.length);
    return centre;
  });
  return queries.map((query) => {
    const matches = (others: readonly Float32Array[]): number[] =>
      matchPairs(
        siamese,
        others.map((other) => [query, other]),
      );
    const rough = matches(centres);
    const best = largest(rough, SHORTLIST);
    const odds = matches(best.flatMap((label) => pick(files, members[label]!)));
    const exact = best.map((label) => odds.splice(0, members[label]!.length));
    const scores = exact.map(pooled);
    // The others keep their order, behind all of those.
    const lag = rough[best.at(-1)!]! - Math.min(...scores);
    const byClass = Float32Array.from(rough, (each) => (each - lag) / ODDS_SCALE);
    const nearest = new Int32Array(members.length).fill(-1);
    for (const [place, label] of best.entries()) {
      byClass[label] = scores[place]! / ODDS_SCALE;
      nearest[label] = members[label]![largest(exact[place]!, 1)[0]!]!;
    }
    return { byClass, nearest };
  });
}

export async function scoreByMatcher(state: MatcherState, matrix: Matrix, host: Host): Promise<Scores[]> {
  const siamese = await openSiamese(state.weights, matrix, host);
  return searchMatcher(siamese, state, embedRows(siamese));
}
