/** A line that holds a word. Blank lines and lone brackets are not among these. */
export interface WordedLine {
  /** Counted from 0, among all lines. */
  readonly number: number;
  readonly text: string;
  /**
   * Covers only characters that no formatter changes. With `power`, two lines' hashes can be joined without the
   * text.
   */
  readonly hash: number;
  readonly power: number;
  readonly length: number;
  /** Whether it ends within a list, of which a formatter may put each item on a line. */
  readonly continues: boolean;
}

const BASE: number = 0x01000193;
/** A formatter breaks one line into this many, or more within a list. */
const MOST_BROKEN: number = 4;
const MOST_IN_LIST: number = 32;

const WORD: RegExp = /[\p{L}\p{N}]/u;
/** A long comment is wrapped with a new mark on each line. */
const COMMENT_MARK: RegExp = /^\s*(?:\/[/*]+|\*+\s|#+)/;
/** What formatters add, drop and exchange. */
const loose: Uint8Array = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[\s{}()[\];,'"`\\]/.test(String.fromCharCode(code))),
);

export function hasWord(line: string): boolean {
  return WORD.test(line);
}

export function wordedLines(lines: readonly string[]): WordedLine[] {
  const worded: WordedLine[] = [];
  for (const [number, text] of lines.entries()) {
    if (!hasWord(text)) continue;
    let hash = 0;
    let power = 1;
    let length = 0;
    for (let at = COMMENT_MARK.exec(text)?.[0].length ?? 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code < 128 && loose[code]) continue;
      hash = (Math.imul(hash, BASE) + code) | 0;
      power = Math.imul(power, BASE);
      length++;
    }
    worded.push({ number, text, hash, power, length, continues: /[,([]/.test(text.trimEnd().slice(-1)) });
  }
  return worded;
}

/**
 * The keys of the stretches that begin at `first`: of one line, of two, and so on, as far as `statements` lines
 * could have been broken. A key is the same however its stretch is spaced, quoted or cut into lines.
 */
export function stretchKeys(lines: readonly WordedLine[], first: number, statements: number = 1): number[] {
  const keys: number[] = [];
  let hash = 0;
  let length = 0;
  let left = statements * MOST_BROKEN;
  for (let at = first; at < lines.length && left > 0 && keys.length < MOST_IN_LIST; at++) {
    const line = lines[at]!;
    hash = (Math.imul(hash, line.power) + line.hash) | 0;
    length += line.length;
    keys.push((length % 2 ** 20) * 2 ** 32 + (hash >>> 0));
    if (!line.continues) left--;
  }
  return keys;
}

export function withoutLines(source: string, lines: ReadonlySet<number>): string {
  if (lines.size === 0) return source;
  return source
    .split(/(?<=\n)/)
    .filter((_, number) => !lines.has(number))
    .join("");
}
