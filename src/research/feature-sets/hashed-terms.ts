import { KeyIndex } from "../../core/key-index.ts";
import { shared } from "../../core/runtime.ts";

/** Counts terms that are known by their 32-bit keys. */
export class TermCounts {
  private readonly index: KeyIndex = new KeyIndex();
  private totals: Int32Array = new Int32Array(1024);

  /** In order of arrival. Valid until the next change. */
  get keys(): Int32Array {
    return this.index.keys;
  }

  get counts(): Int32Array {
    return this.totals.subarray(0, this.index.size);
  }

  /** The term's place among `keys`. */
  add(key: number): number {
    const place = this.index.add(key);
    if (place === this.totals.length) {
      const larger = new Int32Array(2 * place);
      larger.set(this.totals);
      this.totals = larger;
    }
    this.totals[place]!++;
    return place;
  }

  addAll(keys: Int32Array): void {
    for (let at = 0; at < keys.length; at++) this.add(keys[at]!);
  }

  clear(expected: number): void {
    this.counts.fill(0);
    this.index.clear(expected);
  }

  /** The places of the `keep` commonest terms that were seen `least` times. Equals stay in order of arrival, or `byRank`. */
  commonest(keep: number, least: number = 1, byRank?: (a: number, b: number) => number): number[] {
    const { counts } = this;
    const threshold = Math.max(
      least,
      counts.length > keep ? counts.slice().sort()[counts.length - keep]! : 0,
    );
    const above: number[] = [];
    const level: number[] = [];
    for (let place = 0; place < counts.length; place++) {
      if (counts[place]! > threshold) above.push(place);
      else if (counts[place] === threshold && (byRank || level.length < keep)) level.push(place);
    }
    if (byRank && above.length + level.length > keep) level.sort(byRank);
    return above.concat(level.slice(0, keep - above.length));
  }
}

/** A term's column is its place in `keys`. */
export type TermVocabulary = { readonly keys: Int32Array; readonly idf: Float32Array };

/** Builds a vocabulary from the number of files that each term is in. */
export function termVocabularyOf(
  { keys, counts }: TermCounts,
  places: readonly number[],
  idfOf: (filesWithTerm: number) => number,
): TermVocabulary {
  const vocabulary = { keys: shared(Int32Array, places.length), idf: shared(Float32Array, places.length) };
  for (const [column, place] of places.entries()) {
    vocabulary.keys[column] = keys[place]!;
    vocabulary.idf[column] = idfOf(counts[place]!);
  }
  return vocabulary;
}
