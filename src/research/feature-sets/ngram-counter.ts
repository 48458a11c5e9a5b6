import { KeyIndex } from "../../core/key-index.ts";

/** Counts every occurrence of a fixed list of strings in a UTF-8 text. The counts last until the next call. */
export function ngramCounter(ngrams: readonly string[]): (text: Uint8Array) => Int32Array {
  // A trie: the edge from a node along a byte is numbered as the node that it leads to, less one.
  const edges = new KeyIndex(8 * ngrams.length);
  const encoder = new TextEncoder();
  const ends = ngrams.map((ngram) =>
    encoder.encode(ngram).reduce((node, byte) => edges.add((node << 8) | byte) + 1, 0),
  );
  const visits = new Int32Array(edges.size + 1);
  const counts = new Int32Array(ngrams.length);
  return (text) => {
    visits.fill(0);
    for (let start = 0; start < text.length; start++) {
      for (let at = start, node = 0; at < text.length; at++) {
        node = edges.find((node << 8) | text[at]!) + 1;
        if (node === 0) break;
        visits[node]!++;
      }
    }
    for (let index = 0; index < ends.length; index++) counts[index] = visits[ends[index]!]!;
    return counts;
  };
}
