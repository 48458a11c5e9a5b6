const ESCAPES: Readonly<Record<string, string>> = { " ": "\\s", "\t": "\\t", "\n": "\\n", "\\": "\\\\" };

/** A text as part of a column's name: nothing in it is invisible, and different texts stay different. */
export function escaped(text: string): string {
  return text.replace(
    /[\\\p{Z}\p{Cc}\p{Cf}]/gu,
    (character) => ESCAPES[character] ?? `\\u{${character.codePointAt(0)!.toString(16)}}`,
  );
}
