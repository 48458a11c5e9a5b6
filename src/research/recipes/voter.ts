import { CholeskyDecomposition, Matrix as Dense, inverse } from "ml-matrix";
import { indicesByValue, mean, pick, range, sum } from "../../core/lists.ts";
import { buildMatrix, denseRow } from "../../core/matrix.ts";
import { configure, type Part } from "../../core/part.ts";
import type { Host } from "../../core/runtime.ts";
import { standardDeviation } from "../../core/statistics.ts";
import type { Stored } from "../../core/stored.ts";
import { addScaled, dot, normalise } from "../../core/vectors.ts";
import { buildGallery, searchGallery } from "../../style/embedding/gallery.ts";
import { padded } from "../../style/learners/float-kernels.ts";
import type { Scores } from "../../style/learners/learner.ts";
import type { Voter } from "../../style/models/classifier.ts";
import type { Readings } from "../../style/views/sample.ts";
import { encoderColumns } from "../feature-sets/encoder.ts";
import { featureSetNamed } from "../feature-sets/sets.ts";
import { dynamic } from "../feature-sets/sundae/dynamic.ts";

export const DYNAMIC: Part = configure(dynamic);
export const ENCODER: Part = configure(encoderColumns);
/** Added to the variance within authors, as a share of the whole variance. Several columns say much the same. */
const SHRINKAGE = 0.1;

function readingsOf(documents: readonly Readings[]): Stored[] {
  return documents.map((readings) => readings.at(-1));
}

function rowsOf(
  { set, usual }: Pick<Voter, "set" | "usual">,
  documents: readonly Readings[],
): Float32Array[] {
  const featureSet = featureSetNamed(set.name);
  const [transform, readings] = [featureSet.transformer(usual), readingsOf(documents)];
  const matrix = buildMatrix(readings.length, featureSet.columns(usual).length, (row, setCell) =>
    transform(readings[row], setCell),
  );
  // Without a run's flag of success, so that a file with no features has no say.
  return readings.map((_, row) =>
    denseRow(matrix, row).subarray(0, set.name === DYNAMIC.name ? -1 : undefined),
  );
}

function whiteningOf(rows: readonly Float32Array[], labels: readonly number[]): Float32Array[] {
  const columns = range(rows[0]!.length);
  if (columns.length === 0) return [];
  const groups = [...indicesByValue(labels).values()].map((own) => pick(rows, own));
  const residuals = new Dense(
    groups.flatMap((own) => {
      const centre = columns.map((column) => mean(own.map((row) => row[column]!)));
      return own.map((row) => columns.map((column) => row[column]! - centre[column]!));
    }),
  );
  const floors = columns.map((column) => standardDeviation(rows.map((row) => row[column]!)) ** 2);
  const within = residuals
    .transpose()
    .mmul(residuals)
    .div(Math.max(1, sum(groups.map((own) => own.length - 1))))
    .add(Dense.diag(floors.map((variance) => (variance > 1e-8 ? SHRINKAGE * variance : 1))));
  return inverse(new CholeskyDecomposition(within).lowerTriangularMatrix)
    .to2DArray()
    .map((row) => Float32Array.from(row));
}

/** Each vector has length 1, or 0 if nothing was measured of its file. */
export function voterVectors(
  { whitening, ...reader }: Pick<Voter, "set" | "usual" | "whitening">,
  documents: readonly Readings[],
): Float32Array[] {
  return rowsOf(reader, documents).map((row) => {
    const vector = new Float32Array(padded(whitening.length || 1));
    vector.set(whitening.map((direction) => dot(direction, row)));
    normalise(vector);
    return vector;
  });
}

export function fitVoter(
  documents: readonly Readings[],
  labels: readonly number[],
  weight: number,
  set: Part,
): Voter {
  const classCount = new Set(labels).size;
  const usual = featureSetNamed(set.name).fit(
    readingsOf(documents),
    { labels: Int32Array.from(labels), classCount },
    {},
  );
  const space = { set, usual, whitening: whiteningOf(rowsOf({ set, usual }, documents), labels) };
  return { ...space, weight, gallery: buildGallery(voterVectors(space, documents), labels, classCount) };
}

/** For each document, a score for each class, not yet weighted. */
export async function votesOf(
  voter: Voter,
  documents: readonly Readings[],
  host: Host,
): Promise<Float32Array[]> {
  return (await searchGallery(voter.gallery, voterVectors(voter, documents), host)).map(
    ({ byClass }) => byClass,
  );
}

export async function addVotes(
  voter: Voter,
  documents: readonly Readings[],
  scores: readonly Scores[],
  host: Host,
): Promise<void> {
  // An encoder's vote can outweigh the learner many times. Dividing by the total weight keeps a score a mean of cosines.
  const scale = voter.set.name === DYNAMIC.name ? 1 : 1 / (1 + voter.weight);
  for (const [index, votes] of (await votesOf(voter, documents, host)).entries()) {
    const { byClass } = scores[index]!;
    addScaled(byClass, votes, voter.weight);
    byClass.set(byClass.map((score) => score * scale));
  }
}
