import { CholeskyDecomposition, Matrix as Dense, inverse } from "ml-matrix";
import { indicesByValue, mean, pick, range, sum } from "../../../core/lists.ts";
import { buildMatrix, denseRow } from "../../../core/matrix.ts";
import { configure, type Part } from "../../../core/part.ts";
import type { Host } from "../../../core/runtime.ts";
import { standardDeviation } from "../../../core/statistics.ts";
import type { Stored } from "../../../core/stored.ts";
import { dot, normalise } from "../../../core/vectors.ts";
import { encoderColumns } from "../../../research/feature-sets/encoder.ts";
import { featureSetNamed } from "../../../research/feature-sets/sets.ts";
import { dynamic } from "../../../research/feature-sets/sundae/dynamic.ts";
import { buildGallery, type Gallery, searchGallery } from "../../embedding/gallery.ts";
import { padded } from "../../learners/float-kernels.ts";
import type { Readings } from "../../views/extraction.ts";

/** A second opinion, from how programs ran or from an encoder, for a learner that takes no more columns. */
export type RunVoter = {
  /** The feature set that it reads: the dynamic one unless set. */
  readonly set?: Part;
  /** That set's state. */
  readonly usual: Stored;
  /** A row for each dimension of a space in which one author's runs vary alike in every direction. */
  readonly whitening: readonly Float32Array[];
  readonly gallery: Gallery;
  /** Of its cosines, which are added to the learner's own scores. */
  readonly weight: number;
};

/** The voter's reading is a document's last. */
export const DYNAMIC: Part = configure(dynamic);
export const ENCODER: Part = configure(encoderColumns);
/** Added to the variance within authors, as a share of the whole variance. Several columns say much the same. */
const SHRINKAGE = 0.1;

function readingsOf(documents: readonly Readings[]): Stored[] {
  return documents.map((readings) => readings.at(-1));
}

function rowsOf(
  { set = DYNAMIC, usual }: Pick<RunVoter, "set" | "usual">,
  documents: readonly Readings[],
): Float32Array[] {
  const featureSet = featureSetNamed(set.name);
  const [transform, readings] = [featureSet.transformer(usual), readingsOf(documents)];
  const matrix = buildMatrix(readings.length, featureSet.columns(usual).length, (row, setCell) =>
    transform(readings[row], setCell),
  );
  // Without a run's flag of success, so that a file with no features has no say.
  return readings.map((_, row) => denseRow(matrix, row).subarray(0, featureSet.readsRuns ? -1 : undefined));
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

/** Of length 1, or 0 for a file of which nothing was measured. */
export function runVectors(
  { whitening, ...reader }: Pick<RunVoter, "set" | "usual" | "whitening">,
  documents: readonly Readings[],
): Float32Array[] {
  return rowsOf(reader, documents).map((row) => {
    const vector = new Float32Array(padded(whitening.length || 1));
    vector.set(whitening.map((direction) => dot(direction, row)));
    normalise(vector);
    return vector;
  });
}

export function fitRunVoter(
  documents: readonly Readings[],
  labels: readonly number[],
  weight: number,
  set?: Part,
): RunVoter {
  const classCount = new Set(labels).size;
  const usual = featureSetNamed((set ?? DYNAMIC).name).fit(
    readingsOf(documents),
    { labels: Int32Array.from(labels), classCount },
    {},
  );
  const space = { set, usual, whitening: whiteningOf(rowsOf({ set, usual }, documents), labels) };
  return { ...space, weight, gallery: buildGallery(runVectors(space, documents), labels, classCount) };
}

/** For each document, a score for each class, not yet weighted. */
export async function runVotes(
  voter: RunVoter,
  documents: readonly Readings[],
  host: Host,
): Promise<Float32Array[]> {
  return (await searchGallery(voter.gallery, runVectors(voter, documents), host)).map(
    ({ byClass }) => byClass,
  );
}
