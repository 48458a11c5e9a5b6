import { indicesByValue, pick } from "../../../core/lists.ts";
import { addScaled, normalise } from "../../../core/vectors.ts";
import { StyleVectoriser, type VectorSize } from "../../../style/vectors/style-vectors.ts";
import { characters } from "../../../style/views/characters.ts";
import { featuresOf } from "../../../style/views/family.ts";
import { outline } from "../../../style/views/outline.ts";
import { frame, phrases } from "../../../style/views/prose/word-choice.ts";
import { shape } from "../../../style/views/shape.ts";
import { findLanguage } from "../../../syntax/languages.ts";
import { type SourceText, tokenisedCode } from "../../../syntax/source.ts";
import { WRITING } from "../work.ts";

/** A file or part of one. */
export interface CodePiece extends SourceText {
  /** Pieces of one assignment share it where they answer the same exercise. */
  readonly task: number;
  readonly weight: number;
}

/** One assignment's pieces, and the samples made of them: each is some or all of one student's pieces. */
export interface AssignmentBatch {
  readonly pieces: readonly CodePiece[];
  readonly samples: readonly (readonly number[])[];
  /** Whether enough people wrote it for its mean to be the assignment's, not their own style. */
  readonly isCohort: boolean;
}

/** The view of words is left out: it mostly tells the exercise. */
const FAMILIES = [characters, shape, outline];
const WRITING_FAMILIES = [characters, phrases, frame];
const SIZE: VectorSize = { views: FAMILIES.length, viewWidth: 4096, layoutWidth: 1024 };
const LAYOUT_WEIGHT = 0.9;
/** The assignment's mean counts for this many pieces in a task's, so a name that few share changes little. */
const TASK_PRIOR = 3;

function vectorOf(piece: CodePiece, vectoriser: StyleVectoriser): Float32Array {
  const vector = new Float32Array(vectoriser.width);
  const source = tokenisedCode(piece.source, findLanguage(piece.language));
  vectoriser.fill(
    vector,
    piece,
    featuresOf(piece.language === WRITING ? WRITING_FAMILIES : FAMILIES, source),
  );
  return vector;
}

interface Summed {
  /**
   * Each sample, less the mean of the other pieces of its tasks. `meanShare` of the batch's mean is still to be
   * subtracted.
   */
  readonly samples: readonly { readonly vector: Float32Array; meanShare: number }[];
  readonly mean: Float32Array;
}

/** One task at a time, since all the pieces' vectors would not fit in memory. */
function sumBatch({ pieces, samples }: AssignmentBatch, vectoriser: StyleVectoriser): Summed {
  const sums = samples.map(() => ({ vector: new Float32Array(vectoriser.width), meanShare: 0 }));
  const users = pieces.map((): Summed["samples"][number][] => []);
  for (const [index, sample] of samples.entries()) {
    for (const piece of sample) users[piece]!.push(sums[index]!);
  }
  const mean = new Float32Array(vectoriser.width);

  for (const members of indicesByValue(pieces.map(({ task }) => task)).values()) {
    const total = new Float32Array(vectoriser.width);
    const share = 1 / (members.length - 1 + TASK_PRIOR);
    const weights = new Map<Float32Array, number>();
    for (const [place, piece] of pick(pieces, members).entries()) {
      const vector = vectorOf(piece, vectoriser);
      addScaled(total, vector, 1);
      for (const sum of users[members[place]!]!) {
        // Leave-one-out mean: the total that is subtracted below includes this piece, so add its own part back.
        addScaled(sum.vector, vector, piece.weight * (1 + share));
        weights.set(sum.vector, (weights.get(sum.vector) ?? 0) + piece.weight);
        sum.meanShare += piece.weight * share * TASK_PRIOR;
      }
    }
    for (const [vector, weight] of weights) addScaled(vector, total, -weight * share);
    addScaled(mean, total, 1 / pieces.length);
  }
  return { samples: sums, mean };
}

/** For each sample of each batch, a unit vector of how it departs from its classmates' answers to the same tasks. */
export function sampleVectors(batches: readonly AssignmentBatch[]): Float32Array[][] {
  const vectoriser = new StyleVectoriser(
    batches.flatMap(({ pieces }) => pieces),
    SIZE,
  );
  const summed = batches.map((batch) => sumBatch(batch, vectoriser));
  const cohorts = summed.filter((_, index) => batches[index]!.isCohort);
  const courseMean = new Float32Array(vectoriser.width);
  for (const { mean } of cohorts) addScaled(courseMean, mean, 1 / cohorts.length);
  return summed.map(({ samples, mean }, index) =>
    samples.map(({ vector, meanShare }) => {
      addScaled(vector, batches[index]!.isCohort ? mean : courseMean, -meanShare);
      const { views, layout } = vectoriser.blocksOf(vector);
      for (const view of views) normalise(view);
      normalise(layout, LAYOUT_WEIGHT);
      normalise(vector);
      return vector;
    }),
  );
}
