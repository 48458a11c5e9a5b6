import { hashText } from "../../core/hash.ts";
import { wordsAndMarksOf } from "../../style/habits/text.ts";

/** Bayrami's tokens, in order: comments stay in, and case is kept. */
export function tokenHashes(text: string): Int32Array {
  return new Int32Array(wordsAndMarksOf(text).map((token) => hashText(token)));
}
