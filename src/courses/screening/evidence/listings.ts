import { range } from "../../../core/lists.ts";
import { listedLines } from "../../../style/explanation/line-weights.ts";
import type { SubmittedFile } from "../../course.ts";
import { bestStart, LONGEST_LINE, truncated } from "../contrast/excerpt.ts";
import type { OwnFile } from "../own-work.ts";
import type { FileListing } from "./schema.ts";

const CONTEXT_LINES: number = 2;
/** A line of prose is often a whole paragraph, so fewer and longer lines are shown. */
export const PROSE_LINE_WORTH: number = 5;

/** All line numbers here count from 0. */
export interface ListingPlan {
  readonly most: number;
  /** The lines that matter most, of a file too long to show whole. Without any, a window of own code is shown. */
  readonly focus?: Iterable<number>;
  /** The text that it will stand beside. */
  readonly counterpart?: string;
  /** Lines that are shown besides, because the page refers to them. */
  readonly cited?: readonly number[];
  readonly shared?: ReadonlySet<number>;
  readonly shades?: readonly number[];
  readonly isProse?: boolean;
  /** Given for the student's own files, which may be printed. */
  readonly hideNames?: (text: string) => string;
}

type Listed = SubmittedFile & Partial<Pick<OwnFile, "assignment" | "starterLines">>;

/** The lines, from 0, of ranges that count from 1. */
export function linesIn(ranges: readonly (readonly [number, number])[]): Set<number> {
  const lines = ranges.flatMap(([first, last]) => range(last - first + 1).map((at) => first - 1 + at));
  return new Set(lines.sort((a, b) => a - b));
}

function chosenLines(texts: readonly string[], file: Listed, plan: ListingPlan): number[] {
  const { most, focus = [], counterpart = "", cited = [] } = plan;
  if (texts.length <= most) return range(texts.length);
  const near = [...focus].flatMap((line) =>
    range(2 * CONTEXT_LINES + 1).map((at) => line - CONTEXT_LINES + at),
  );
  const start = near.length > 0 ? 0 : bestStart(texts, file.starterLines ?? new Set(), counterpart, most);
  const window = near.length > 0 ? [...new Set(near)].slice(0, most) : range(most).map((at) => start + at);
  return [...new Set([...window, ...cited])].filter((line) => line in texts).sort((a, b) => a - b);
}

export function listingOf(file: Listed, plan: ListingPlan): FileListing {
  const { shared, shades, isProse, hideNames = (text) => text } = plan;
  const texts = listedLines(file.source);
  const longest = isProse ? PROSE_LINE_WORTH * LONGEST_LINE : LONGEST_LINE;
  const printedFile = hideNames(file.name);
  return {
    ...(file.assignment !== undefined && { assignment: file.assignment }),
    file: file.name,
    ...(printedFile !== file.name && { printedFile }),
    totalLines: texts.length,
    lines: chosenLines(texts, file, plan).map((line) => {
      const text = truncated(texts[line]!, longest);
      // Names are hidden before the cut, which could leave half of one.
      const printed = truncated(hideNames(texts[line]!.slice(0, 2 * longest)), longest);
      const starter = file.starterLines?.has(line);
      const shade = starter ? 0 : shades?.[line];
      return {
        number: line + 1,
        text,
        ...(shade ? { shade } : {}),
        ...(shared?.has(line) && !starter && { shared: true }),
        ...(starter && { starter }),
        ...(printed !== text && { printed }),
      };
    }),
  };
}
