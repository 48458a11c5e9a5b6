/** Each line without its spaces, so that indentation and line endings do not tell two copies apart. */
export function bareLines(source: string): string[] {
  return source.split("\n").map((line) => line.replace(/\s+/g, ""));
}
