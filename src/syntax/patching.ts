import type { Patch } from "./language.ts";

/** A text as the parser sees it. */
export interface Patched {
  readonly text: string;
  /** The offset in the author's text. Added text lies wholly at the place where it was added. */
  readonly original: (offset: number) => number;
}

/** The patches must be in order. One that starts within another only extends what that one hides. */
export function patched(text: string, patches: readonly Patch[] = []): Patched {
  if (patches.length === 0) return { text, original: (offset) => offset };
  const origins = new Int32Array(patches.reduce((total, each) => total + each.text.length, text.length + 1));
  let [result, passed] = ["", 0];
  for (const { start, end, text: piece } of [
    ...patches,
    { start: text.length, end: text.length, text: "" },
  ]) {
    if (start >= passed) {
      for (let at = passed; at < start; at++) origins[result.length + at - passed] = at;
      result += text.slice(passed, start);
      origins.fill(start, result.length, result.length + piece.length + 1);
      result += piece;
    }
    passed = Math.max(passed, end);
  }
  return { text: result, original: (offset) => origins[offset]! };
}
