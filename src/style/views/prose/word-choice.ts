import { hashText, mix } from "../../../core/hash.ts";
import { TokenKind, type Tokens } from "../../../syntax/tokens.ts";
import type { FeatureFamily } from "../family.ts";
import { addNgrams, type Symbols } from "../ngrams.ts";

const Salt = { phrases: 1, frame: 2 } as const;
const Mask = { number: 1, lower: 2, capitalised: 3 } as const;
/** In most languages the short words carry the grammar and the long ones the subject, so no list is needed. */
const LONGEST_KEPT = 4;
const ENDING = 2;

/** Words, marks and line ends. */
function symbolsOf(tokens: Tokens, valueAt: (token: number) => number): Symbols {
  const values: number[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  for (let token = 0; token < tokens.count; token++) {
    if (tokens.kinds[token] === TokenKind.space) continue;
    values.push(valueAt(token));
    starts.push(tokens.starts[token]!);
    ends.push(tokens.starts[token + 1]!);
  }
  return { count: values.length, values, starts, ends };
}

/** Words and marks, alone and in pairs. */
export const phrases: FeatureFamily = {
  name: "phrases",
  extract({ tokens }, sink): void {
    const symbols = symbolsOf(tokens, (token) => tokens.hashes[token]!);
    addNgrams(symbols, 2, Salt.phrases, sink);
  },
};

/** Runs of one to three words and marks, with each long word reduced to its case and its ending. */
export const frame: FeatureFamily = {
  name: "frame",
  extract({ text, tokens }, sink): void {
    const symbols = symbolsOf(tokens, (token) => {
      if (tokens.kinds[token] === TokenKind.number) return Mask.number;
      const [start, end] = [tokens.starts[token]!, tokens.starts[token + 1]!];
      if (end - start <= LONGEST_KEPT) return tokens.hashes[token]!;
      if (text[start] !== text[start]!.toLowerCase()) return Mask.capitalised;
      return mix(Mask.lower, hashText(text, end - ENDING, end));
    });
    addNgrams(symbols, 3, Salt.frame, sink);
  },
};
