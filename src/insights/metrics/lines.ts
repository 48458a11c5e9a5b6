import type { Span } from "../../syntax/parser.ts";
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
export class Lines {
  readonly count: number;
  private readonly starts: number[] = [];
  private readonly totals: Readonly<Record<"blank" | "lloc" | "commentLines", Int32Array>>;

  /** `measured` are the spans whose code counts towards `lloc`. They do not overlap, except by a line. */
  constructor(text: string, { code, comments }: Masked, measured: readonly Span[]) {
    const blank: boolean[] = [];
    const hasCode: boolean[] = [];
    for (let start = 0; start < text.length; ) {
      const end = text.indexOf("\n", start) + 1 || text.length;
      this.starts.push(start);
      blank.push(text.slice(start, end).trim() === "");
      hasCode.push(code.slice(start, end).trim() !== "");
      start = end;
    }
    this.count = blank.length;
    const isMeasured = this.touchedBy(measured);
    this.totals = {
      blank: runningTotals(blank),
      lloc: runningTotals(hasCode.map((has, line) => has && isMeasured[line]!)),
      commentLines: runningTotals(this.touchedBy(comments).map((has, line) => has && !blank[line])),
    };
  }

  /** Counting from 1. */
  lineAt(offset: number): number {
    let [low, high] = [0, this.starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.starts[middle]! <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Both lines included. */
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

  private touchedBy(spans: readonly Span[]): boolean[] {
    const touched = new Array<boolean>(this.count).fill(false);
    for (const { start, end } of spans) touched.fill(true, this.lineAt(start) - 1, this.lineAt(end - 1));
    return touched;
  }
}
