import { KeyIndex } from "../../../core/key-index.ts";
import { indicesByValue, pick } from "../../../core/lists.ts";
import { addHashed, addScaled, normalise } from "../../../core/vectors.ts";
import { characters } from "../../../style/views/characters.ts";
import { LayoutCensus, layoutOf } from "../../../style/views/layout.ts";
import { outline } from "../../../style/views/outline.ts";
import { frame, phrases } from "../../../style/views/prose/word-choice.ts";
import { shape } from "../../../style/views/shape.ts";
import { findLanguage } from "../../../syntax/languages.ts";
import { type SourceText, tokenisedCode } from "../../../syntax/source.ts";
import { WRITING } from "../work.ts";

/** A file or part of one. */
export interface Piece extends SourceText {
  /** Pieces of one assignment share it where they answer the same exercise. */
  readonly task: number;
  readonly weight: number;
}

/** One assignment's pieces, and the samples made of them: each is some or all of one student's pieces. */
export interface Batch {
  readonly pieces: readonly Piece[];
  readonly samples: readonly (readonly number[])[];
  /** Whether enough people wrote it for its mean to be the assignment's, not their own style. */
  readonly isCohort: boolean;
}

/** The view of words is left out: it mostly tells the exercise. */
const FAMILIES = [characters, shape, outline];
const WRITING_FAMILIES = [characters, phrases, frame];
/** Features are hashed into this many signed cells, which keeps products to within about 0.016. */
const VIEW_WIDTH = 4096;
const LAYOUT_WIDTH = 1024;
const VIEWS = FAMILIES.length + 1;
const WIDTH = FAMILIES.length * VIEW_WIDTH + LAYOUT_WIDTH;
const LAYOUT_WEIGHT = 0.9;
/** The assignment's mean counts for this many pieces in a task's, so a name that few share changes little. */
const TASK_PRIOR = 3;

function viewOf(vector: Float32Array, view: number): Float32Array {
  return vector.subarray(view * VIEW_WIDTH, (view + 1) * VIEW_WIDTH);
}

function sketch(piece: Piece, census: LayoutCensus, distinct: KeyIndex): Float32Array {
  const vector = new Float32Array(WIDTH);
  const language = findLanguage(piece.language);
  const source = tokenisedCode(piece.source, language);
  for (const [view, family] of (piece.language === WRITING ? WRITING_FAMILIES : FAMILIES).entries()) {
    const cells = viewOf(vector, view);
    distinct.clear(Math.min(2 * piece.source.length, 1 << 16));
    family.extract(source, distinct);
    for (const key of distinct.keys) addHashed(cells, key, 1);
  }
  const layout = viewOf(vector, FAMILIES.length);
  census.departures(layoutOf(piece), (key, value) => addHashed(layout, key, value));
  for (let view = 0; view < VIEWS; view++) normalise(viewOf(vector, view));
  return vector;
}

interface Summed {
  /** Each sample, less what the other pieces of its tasks have in common, and less `owed` of the batch's mean. */
  readonly samples: readonly { readonly vector: Float32Array; owed: number }[];
  readonly mean: Float32Array;
}

/** One task at a time, since all the pieces' vectors would not fit in memory. */
function sumBatch({ pieces, samples }: Batch, census: LayoutCensus): Summed {
  const sums = samples.map(() => ({ vector: new Float32Array(WIDTH), owed: 0 }));
  const users = pieces.map((): Summed["samples"][number][] => []);
  for (const [index, sample] of samples.entries()) {
    for (const piece of sample) users[piece]!.push(sums[index]!);
  }
  const mean = new Float32Array(WIDTH);
  const distinct = new KeyIndex();
  for (const members of indicesByValue(pieces.map(({ task }) => task)).values()) {
    const total = new Float32Array(WIDTH);
    const share = 1 / (members.length - 1 + TASK_PRIOR);
    const weights = new Map<Float32Array, number>();
    for (const [place, piece] of pick(pieces, members).entries()) {
      const vector = sketch(piece, census, distinct);
      addScaled(total, vector, 1);
      for (const sum of users[members[place]!]!) {
        // The extra share gives back its own part of the total.
        addScaled(sum.vector, vector, piece.weight * (1 + share));
        weights.set(sum.vector, (weights.get(sum.vector) ?? 0) + piece.weight);
        sum.owed += piece.weight * share * TASK_PRIOR;
      }
    }
    for (const [vector, weight] of weights) addScaled(vector, total, -weight * share);
    addScaled(mean, total, 1 / pieces.length);
  }
  return { samples: sums, mean };
}

/** For each sample of each batch, a unit vector of how it departs from its classmates' answers to the same tasks. */
export function sketchBatches(batches: readonly Batch[]): Float32Array[][] {
  const census = new LayoutCensus();
  for (const piece of batches.flatMap(({ pieces }) => pieces)) census.add(layoutOf(piece));
  const summed = batches.map((batch) => sumBatch(batch, census));
  const cohorts = summed.filter((_, index) => batches[index]!.isCohort);
  const courseMean = new Float32Array(WIDTH);
  for (const { mean } of cohorts) addScaled(courseMean, mean, 1 / cohorts.length);
  return summed.map(({ samples, mean }, index) =>
    samples.map(({ vector, owed }) => {
      addScaled(vector, batches[index]!.isCohort ? mean : courseMean, -owed);
      for (let view = 0; view < VIEWS; view++)
        normalise(viewOf(vector, view), view === FAMILIES.length ? LAYOUT_WEIGHT : 1);
      normalise(vector);
      return vector;
    }),
  );
}
