import type { Language } from "./language.ts";

/** A text with its language's patches applied, as the parser sees it. */
export interface Patched {
  readonly text: string;
  /** The offset in the author's text. Added text lies wholly at the place where it was added. */
  readonly original: (offset: number) => number;
}

export function patched(text: string, language: Language): Patched {
  const patches = language.patches?.(text) ?? [];
  if (patches.length === 0) return { text, original: (offset) => offset };
  const origins = new Int32Array(patches.reduce((total, each) => total + each.text.length, text.length + 1));
  let [result, passed] = ["", 0];
  for (const { start, hides, text: piece } of [...patches, { start: text.length, hides: 0, text: "" }]) {
    for (let at = passed; at < start; at++) origins[result.length + at - passed] = at;
    result += text.slice(passed, start);
    origins.fill(start, result.length, result.length + piece.length + 1);
    result += piece;
    passed = start + hides;
  }
  return { text: result, original: (offset) => origins[offset]! };
}
