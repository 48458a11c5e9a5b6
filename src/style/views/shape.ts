import { TokenKind } from "../../syntax/tokens.ts";
import type { FeatureFamily } from "./family.ts";
import { addNgrams } from "./ngrams.ts";

const NUMBER = 8;
const UNDERSCORE = 95;

/** Three flags: longer than one letter, has a capital, has an underscore. */
function shapeOfName(text: string, start: number, end: number): number {
  let flags = end - start > 1 ? 1 : 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= 65 && code <= 90) flags |= 2;
    else if (code === UNDERSCORE) flags |= 4;
  }
  return flags;
}

/** Runs of one to five tokens with the spacing kept and the names and numbers blanked out. */
export const shape: FeatureFamily = {
  name: "shape",
  extract({ text, tokens }, sink): void {
    const { count, starts, kinds } = tokens;
    const values = tokens.hashes.slice(0, count);
    for (let index = 0; index < count; index++) {
      if (kinds[index] === TokenKind.number) values[index] = NUMBER;
      else if (kinds[index] === TokenKind.name)
        values[index] = shapeOfName(text, starts[index]!, starts[index + 1]!);
    }
    addNgrams({ count, values, starts, ends: starts.subarray(1) }, 5, 1, sink);
  },
};
