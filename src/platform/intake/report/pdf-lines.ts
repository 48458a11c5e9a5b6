import { countsOf } from "../../../core/lists.ts";

/** One printed line. */
export interface PdfLine {
  readonly text: string;
  /** The height of its baseline above the foot of the page, and of its type. */
  readonly y: number;
  readonly size: number;
}

const PAGE_NUMBER: RegExp = /^(page )?[-– ]*\d{1,4}[-– ]*((of|\/) ?\d{1,4})?$/i;
/** A line shorter than this share of the usual full line was ended by its author. */
const FULL_SHARE: number = 0.75;
const PARAGRAPH_GAP: number = 1.25;

function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? 0;
}

/** Removes page numbers, and the headers and footers that most pages repeat. */
function bodies(pages: readonly (readonly PdfLine[])[]): PdfLine[][] {
  const keyOf = ({ text }: PdfLine): string => text.replace(/\d+/g, "0");
  const isEdge = (_: PdfLine, at: number, page: readonly PdfLine[]): boolean =>
    at === 0 || at >= page.length - 2;
  const counts = countsOf(pages.flatMap((page) => [...new Set(page.filter(isEdge).map(keyOf))]));
  const isHeaderOrFooter = (line: PdfLine): boolean =>
    PAGE_NUMBER.test(line.text) || counts.get(keyOf(line))! > Math.max(1, pages.length / 2);
  return pages.map((page) => page.filter((line, at) => !(isEdge(line, at, page) && isHeaderOrFooter(line))));
}

/** Paragraphs as they were typed, since where lines and pages break is the typesetter's choice. */
export function paragraphsOf(pages: readonly (readonly PdfLine[])[]): string {
  const lines = bodies(pages).flat();
  const gaps = lines.map((line, at) => (line.y - (lines[at + 1]?.y ?? line.y)) / (line.size || 1));
  const leading = quantile(
    gaps.filter((gap) => gap > 0.5),
    0.25,
  );
  const full =
    FULL_SHARE *
    quantile(
      lines.map(({ text }) => text.length),
      0.9,
    );
  return lines
    .map(({ text }, at) => {
      if (at === lines.length - 1) return `${text}\n`;
      if (gaps[at]! > PARAGRAPH_GAP * leading) return `${text}\n\n`;
      if (text.length < full || /[;{}]$/.test(text)) return `${text}\n`;
      const isSplitWord = /\p{L}-$/u.test(text) && /^\p{Ll}/u.test(lines[at + 1]!.text);
      return isSplitWord ? text.slice(0, -1) : `${text} `;
    })
    .join("");
}
