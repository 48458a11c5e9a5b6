import { hashText } from "../core/hash.ts";
import { memoised } from "../core/memoised.ts";
import type { Language } from "./language.ts";

export const TokenKind = { name: 0, keyword: 1, number: 2, punctuation: 3, space: 4, newline: 5 } as const;

/** Token `i` covers `starts[i]` up to `starts[i + 1]`. Together the tokens cover the text. */
export interface Tokens {
  readonly count: number;
  readonly starts: Uint32Array;
  readonly kinds: Uint8Array;
  /** The hash of each token's text. */
  readonly hashes: Int32Array;
}

/** A name, a keyword or a number. */
export function isWord(kind: number): boolean {
  return kind <= TokenKind.number;
}

const asciiKinds: Uint8Array = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (/[A-Za-z_]/.test(character)) return TokenKind.name;
  if (/[0-9]/.test(character)) return TokenKind.number;
  if (character === "\n") return TokenKind.newline;
  return /\s/.test(character) ? TokenKind.space : TokenKind.punctuation;
});

function kindAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  return code < 128 ? asciiKinds[code]! : TokenKind.name;
}

function endOfToken(text: string, start: number, kind: number): number {
  let end = start + 1;
  if (kind === TokenKind.punctuation || kind === TokenKind.newline) return end;
  for (; end < text.length; end++) {
    const next = kindAt(text, end);
    if (kind === TokenKind.space ? next !== kind : !isWord(next)) break;
  }
  return end;
}

const keywordsOf = memoised(({ keywords }: Language) => new Set(keywords.map((word) => hashText(word))));

/**
 * Cuts any text into words, runs of spaces, line ends and single marks. It needs no grammar, so broken
 * code and unknown languages are read like any other, and comments and strings are read like code.
 */
export function tokenise(text: string, language?: Language): Tokens {
  const keywords = language && keywordsOf(language);
  const starts = new Uint32Array(text.length + 1);
  const kinds = new Uint8Array(text.length);
  const hashes = new Int32Array(text.length);
  let count = 0;
  for (let start = 0; start < text.length; count++) {
    const kind = kindAt(text, start);
    const end = endOfToken(text, start, kind);
    const hash = hashText(text, start, end);
    starts[count] = start;
    kinds[count] = kind === TokenKind.name && keywords?.has(hash) ? TokenKind.keyword : kind;
    hashes[count] = hash;
    start = end;
  }
  starts[count] = text.length;
  return { count, starts, kinds, hashes };
}
