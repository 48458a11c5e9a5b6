const TOKEN: RegExp = /[\p{L}\p{N}_]+|\S/gu;
const BLANK_LINES: RegExp = /\n\s*\n/;

/**
 * The text less what formatters decide: spacing, line breaks, the kind of quotes and commas before a closing bracket.
 * Blank lines stay, since formatters keep most of them.
 */
export function withoutLayout(source: string): string {
  return source
    .replaceAll("'", '"')
    .replace(/,(?=\s*[)\]}])/g, "")
    .split(BLANK_LINES)
    .map((paragraph) => paragraph.match(TOKEN)?.join(" ") ?? "")
    .filter((paragraph) => paragraph !== "")
    .join("\n");
}
