import type { Span } from "../../syntax/parser.ts";
import type { Tree } from "../../syntax/tree.ts";
import type { Masked } from "./mask.ts";

export interface LineCounts {
  readonly loc: number;
  readonly blank: number;
  readonly lloc: number;
  /** Lines that hold a comment or a docstring, with or without code. */
  readonly commentLines: number;
}

/** How many of the first 0, 1, 2… lines are marked. */
function runningTotals(marks: readonly boolean[]): Int32Array {
  const totals = new Int32Array(marks.length + 1);
  for (const [line, mark] of marks.entries()) totals[line + 1] = totals[line]! + Number(mark);
  return totals;
}

/** Counts the kinds of line in any stretch of a text, without reading it again. */
export class LineCounter {
  readonly count: number;
  private readonly totals: Readonly<Record<"blank" | "lloc" | "commentLines", Int32Array>>;

  /** `measured` are the spans whose code counts towards `lloc`. They do not overlap, except by a line. */
  constructor(tree: Tree, { code, comments }: Masked, measured: readonly Span[]) {
    // A final line feed ends the last line, and starts no other.
    const lines = tree.lines.filter(({ start }) => start < code.length);
    const blankIn = (text: string): boolean[] =>
      lines.map(({ start, end }) => text.slice(start, end).trim() === "");
    const touchedBy = (spans: readonly Span[]): boolean[] => {
      const touched = lines.map(() => false);
      for (const { start, end } of spans) touched.fill(true, tree.lineOf(start) - 1, tree.lineOf(end - 1));
      return touched;
    };
    const [blank, lacksCode] = [blankIn(tree.text), blankIn(code)];
    this.count = lines.length;
    this.totals = {
      blank: runningTotals(blank),
      lloc: runningTotals(touchedBy(measured).map((touched, line) => touched && !lacksCode[line])),
      commentLines: runningTotals(touchedBy(comments).map((touched, line) => touched && !blank[line])),
    };
  }

  /** Lines count from 1, and both of these are included. */
  between(first: number, last: number): LineCounts {
    const within = (totals: Int32Array): number => totals[last]! - totals[first - 1]!;
    const { blank, lloc, commentLines } = this.totals;
    return {
      loc: last - first + 1,
      blank: within(blank),
      lloc: within(lloc),
      commentLines: within(commentLines),
    };
  }
}
