import type { Edit } from "../../syntax/edits.ts";
import type { Span } from "../../syntax/parser.ts";
import { outermost } from "../../syntax/spans.ts";
import type { TextLayout } from "./layout.ts";

function joined(spans: readonly Span[], isGap: (before: Span, after: Span) => boolean): Span[] {
  const runs: Span[] = [];
  for (const span of spans) {
    const last = runs.at(-1);
    if (last && isGap(last, span)) runs[runs.length - 1] = { start: last.start, end: span.end };
    else runs.push(span);
  }
  return runs;
}

/** Removes whole lines. Of the runs of blank lines above and below them, the longer one stays. */
function removingLines(layout: TextLayout, span: Span): Edit {
  const { text } = layout;
  const [start, end] = [layout.lineStart(span.start), Math.min(layout.lineEnd(span.end) + 1, text.length)];
  const kept = layout.commentsIn(span).map((comment) => `${layout.indentAt(span.start)}${comment}\n`);
  if (kept.length > 0) return { start, end, text: kept.join("") };
  const codeEnd = layout.skipBack(start, " \t\n");
  const above = codeEnd === 0 ? 0 : layout.lineEnd(codeEnd) + 1;
  let below = end;
  while (below < text.length && layout.endsLine(below))
    below = Math.min(layout.lineEnd(below) + 1, text.length);
  const lines = (from: number, to: number): number => text.slice(from, to).split("\n").length;
  const isLast = below === text.length || text[layout.skipForward(below)] === "}";
  // The blank line after a backslash is what ends a directive.
  const isFirst = above === 0 || /[{:\\]/.test(text[codeEnd - 1]!);
  const keepsAbove = isFirst || (!isLast && lines(above, start) >= lines(end, below));
  return keepsAbove ? { start, end: below, text: "" } : { start: above, end, text: "" };
}

function removingPart(layout: TextLayout, span: Span): Edit {
  const isSpaced = layout.beginsLine(span.start) || layout.skipBack(span.start) < span.start;
  const kept = layout.commentsIn(span).map((comment) => `${comment}\n${layout.indentAt(span.end)}`);
  if (kept.length > 0) return { ...span, text: (isSpaced ? "" : " ") + kept.join("") };
  if (layout.endsLine(span.end))
    return { start: layout.skipBack(span.start), end: layout.lineEnd(span.end), text: "" };
  return layout.replacing({ start: span.start, end: isSpaced ? layout.skipForward(span.end) : span.end }, "");
}

/** Takes out the code in `spans`, with the lines that it leaves empty. Its comments stay. */
export function removing(layout: TextLayout, spans: readonly Span[]): Edit[] {
  const isWhole = ({ start, end }: Span): boolean => layout.beginsLine(start) && layout.endsLine(end);
  const onLines = joined(outermost(spans), (before, after) => layout.skipForward(before.end) === after.start);
  const runs = joined(
    onLines,
    (before, after) =>
      isWhole(before) && isWhole(after) && layout.skipBack(after.start, " \t\n") === before.end,
  );
  return runs.map((span) => (isWhole(span) ? removingLines(layout, span) : removingPart(layout, span)));
}
