import { mix } from "../../core/hash.ts";
import { isWord, TokenKind, type Tokens } from "../../syntax/tokens.ts";
import type { FeatureFamily, FeatureSink } from "./family.ts";
import { addNgrams } from "./ngrams.ts";

const Salt = {
  spacing: 1 << 8,
  indents: 2 << 8,
  statements: 3 << 8,
  word: 4 << 8,
  wordPair: 5 << 8,
} as const;
const ANY_WORD = 1;
const NOTHING = 2;

function addSpacing(tokens: Tokens, marks: Int32Array, sink: FeatureSink): void {
  const { count, starts } = tokens;
  addNgrams({ count, values: marks, starts, ends: starts.subarray(1) }, 4, Salt.spacing, sink);
}

/** Each line as its indentation and its ending, and as its first word and its ending. */
function addLines(tokens: Tokens, marks: Int32Array, sink: FeatureSink): void {
  const { count, kinds, hashes } = tokens;
  const indents: number[] = [];
  const statements: number[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  for (let first = 0, end = 0; end <= count; end++) {
    if (end < count && kinds[end] !== TokenKind.newline) continue;
    const indented = first < end && kinds[first] === TokenKind.space;
    const lead = indented ? first + 1 : first;
    const ending = first < end ? marks[end - 1]! : NOTHING;
    indents.push(mix(mix(0, indented ? hashes[first]! : NOTHING), ending));
    statements.push(mix(mix(0, lead < end ? hashes[lead]! : NOTHING), ending));
    starts.push(tokens.starts[first]!);
    ends.push(tokens.starts[end]!);
    first = end + 1;
  }
  addNgrams({ count: starts.length, values: indents, starts, ends }, 4, Salt.indents, sink);
  addNgrams({ count: starts.length, values: statements, starts, ends }, 3, Salt.statements, sink);
}

/** Each word, alone and after the word before it on its line, whatever stands between them. */
function addWords({ count, kinds, hashes, starts }: Tokens, sink: FeatureSink): void {
  let previous = NOTHING;
  for (let index = 0; index < count; index++) {
    const kind = kinds[index];
    if (kind === TokenKind.newline) previous = NOTHING;
    if (kind !== TokenKind.name && kind !== TokenKind.keyword) continue;
    const word = hashes[index]!;
    sink.add(mix(Salt.word, word), starts[index]!, starts[index + 1]!);
    sink.add(mix(mix(Salt.wordPair, previous), word), starts[index]!, starts[index + 1]!);
    previous = word;
  }
}

/** The file from a distance: its punctuation without its words, its words without their punctuation, its lines' ends. */
export const outline: FeatureFamily = {
  name: "outline",
  extract({ tokens }, sink): void {
    if (tokens.count === 0) return;
    const marks = tokens.hashes.slice(0, tokens.count);
    for (let index = 0; index < marks.length; index++)
      if (isWord(tokens.kinds[index]!)) marks[index] = ANY_WORD;
    addSpacing(tokens, marks, sink);
    addLines(tokens, marks, sink);
    addWords(tokens, sink);
  },
};
