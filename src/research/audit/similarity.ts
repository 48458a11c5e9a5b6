import { mix } from "../../core/hash.ts";
import { KeyIndex } from "../../core/key-index.ts";
import { TokenKind, tokenise } from "../../syntax/tokens.ts";

/** The Jaccard similarity of two files' shingles, from which they are near-duplicates. */
export const NEAR: number = 0.8;
const SHINGLE_TOKENS: number = 5;
/** With 16 bands of 4, a pair at 0.8 shares a band more than 999 times in 1,000. */
const BINS: number = 64;
const BAND_BINS: number = 4;
/** Bounds the work where thousands of files share a template, and so a band. */
const MOST_IN_BUCKET: number = 16;
const EMPTY: number = 0x7fffffff;

/** The hashes of every five tokens in a row, sorted. Spacing plays no part. */
function shinglesOf(text: string, distinct: KeyIndex = new KeyIndex()): Int32Array {
  const { count, kinds, hashes } = tokenise(text);
  let length = 0;
  for (let at = 0; at < count; at++) if (kinds[at]! < TokenKind.space) hashes[length++] = hashes[at]!;
  distinct.clear(length);
  for (let start = 0; start <= Math.max(length - SHINGLE_TOKENS, 0); start++) {
    let hash = 0;
    for (let at = start; at < Math.min(start + SHINGLE_TOKENS, length); at++) hash = mix(hash, hashes[at]!);
    distinct.add(hash);
  }
  return distinct.keys.slice().sort();
}

export function jaccard(left: Int32Array, right: Int32Array): number {
  let common = 0;
  for (let a = 0, b = 0; a < left.length && b < right.length; ) {
    if (left[a]! < right[b]!) a++;
    else if (left[a]! > right[b++]!) continue;
    else {
      common++;
      a++;
    }
  }
  return common / (left.length + right.length - common);
}

/** One-permutation MinHash. An empty bin borrows from the next that is not. */
function bandsOf(shingles: Int32Array): number[] {
  const least = new Int32Array(BINS).fill(EMPTY);
  for (const hash of shingles) least[hash & (BINS - 1)] = Math.min(least[hash & (BINS - 1)]!, hash);
  const bands: number[] = [];
  for (let bin = 0; bin < BINS; bin++) {
    let from = bin;
    while (least[from % BINS] === EMPTY && from < bin + BINS) from++;
    const band = bin % (BINS / BAND_BINS);
    bands[band] = mix(bands[band] ?? band, least[from % BINS]!);
  }
  return bands;
}

function isNear(left: Int32Array, right: Int32Array): boolean {
  const sizesAllow = Math.min(left.length, right.length) >= NEAR * Math.max(left.length, right.length);
  return sizesAllow && jaccard(left, right) >= NEAR;
}

/**
 * For each text, the first text of its group. Every member is checked against that first one exactly,
 * so a chain of small changes never joins unlike files.
 */
export function nearGroups(texts: readonly string[]): number[] {
  const distinct = new KeyIndex();
  const bucketIndex = new KeyIndex();
  const buckets: number[][] = [];
  const leaders = new Map<number, Int32Array>();
  return texts.map((text, at) => {
    const shingles = shinglesOf(text, distinct);
    const own = bandsOf(shingles).map((band) => (buckets[bucketIndex.add(band)] ??= []));
    for (const leader of new Set(own.flat())) if (isNear(shingles, leaders.get(leader)!)) return leader;
    leaders.set(at, shingles);
    for (const bucket of own) if (bucket.push(at) > MOST_IN_BUCKET) bucket.shift();
    return at;
  });
}
