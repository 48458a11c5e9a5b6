import type { Separator } from "../learners/linear/separator.ts";

/** In the order of a detector's classes. */
export const SIDES = ["human", "machine"] as const;

/** Each distinct training file, as scored by a side model that had not seen it. */
export type HeldOutScores = {
  readonly fingerprints: readonly string[];
  readonly kinds: readonly string[];
  /** Positions in `SIDES`. */
  readonly sides: Uint8Array;
  readonly scores: Float32Array;
  /** The weights from `balanceLengths`. */
  readonly weights: Float32Array;
};

/** Tells generators apart, on the detector's own views. */
export type Generators = {
  readonly names: readonly string[];
  readonly separator: Separator;
  /** The accuracy on `tested` held-out files. `chance` is that of always naming the commonest generator. */
  readonly accuracy: number;
  readonly chance: number;
  readonly tested: number;
};

/** What a detector keeps besides its classifier. It has no threshold: only the user's own files can set one. */
export type Detector = { readonly heldOut: HeldOutScores; readonly generators?: Generators };

/** The position in `SIDES`, or -1. */
export function sideOf(author: string | undefined): number {
  return (SIDES as readonly unknown[]).indexOf(author?.toLowerCase());
}

export function isDetectionCorpus(documents: readonly { readonly author: string }[]): boolean {
  const sides = new Set(documents.map(({ author }) => sideOf(author)));
  return sides.size === SIDES.length && !sides.has(-1);
}

/** "Human" and "human" are one side. Where there are other authors too, they may be two people. */
export function withSidesSpelledAlike<D extends { readonly author: string }>(
  documents: readonly D[],
): readonly D[] {
  if (documents.some(({ author }) => sideOf(author) < 0)) return documents;
  return documents.map((document) => ({ ...document, author: document.author.toLowerCase() }));
}
