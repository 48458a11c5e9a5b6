/** A text without the whitespace that an editor, a web form or an operating system may have chosen. */
export interface NeutralText {
  readonly text: string;
  /** Where each character stood in the original. */
  readonly origins: Int32Array;
}

/** Two blank lines are a convention; more are alike. */
const MOST_BREAKS = 3;

function breaksIn(whitespace: string): number {
  let breaks = 0;
  for (const character of whitespace) if (character === "\n") breaks++;
  return breaks;
}

/** How many line breaks stand for one. Converting CRLF to CRLF again doubles every one of them. */
function breaksPerLine(text: string): number {
  let bits = 0;
  for (const [gap] of text.trim().matchAll(/\s+/g)) bits |= breaksIn(gap);
  return bits & -bits || 1;
}

/**
 * Keeps only whether two words are apart by a space, a line break or blank lines. Indentation goes altogether:
 * where tabs and spaces are mixed, even which line is deeper depends on the width of a tab. Takes LF line ends.
 */
export function neutralise(original: string): NeutralText {
  const perLine = breaksPerLine(original);
  const gapFor = (whitespace: string): string =>
    "\n".repeat(Math.min(breaksIn(whitespace) / perLine, MOST_BREAKS)) || " ";
  const origins = new Int32Array(original.length);
  const pieces: string[] = [];
  let [length, end] = [0, 0];
  for (const { 0: word, index } of original.matchAll(/\S+/g)) {
    const gap = length === 0 ? "" : gapFor(original.slice(end, index));
    origins.fill(end, length, length + gap.length);
    length += gap.length;
    for (let at = 0; at < word.length; at++) origins[length++] = index + at;
    pieces.push(gap, word);
    end = index + word.length;
  }
  return { text: pieces.join(""), origins: origins.subarray(0, length) };
}
