const LONGEST_QUOTE = 50;

/** A piece of the user's code, short enough for a sentence. */
export function inlineCode(code: string): string {
  const flat = code.slice(0, 4 * LONGEST_QUOTE).replace(/\s+/g, " ");
  return `\`${flat.length > LONGEST_QUOTE ? `${flat.slice(0, LONGEST_QUOTE)}…` : flat}\``;
}
