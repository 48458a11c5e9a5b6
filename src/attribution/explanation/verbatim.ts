import { hashText } from "../../core/hash.ts";
import {
  coveredStretches,
  findRuns,
  type LineRun,
  RunIndex,
  type RunSize,
} from "../../syntax/repeated-lines.ts";

/** Anything shorter, such as closing braces around `return 0;`, recurs by chance. */
const RUN_SIZE: RunSize = { fewestLines: 3, mostLines: Number.POSITIVE_INFINITY, fewestCharacters: 50 };
/** A line of prose this long is a paragraph, and a run by itself. */
const PARAGRAPH = 150;

/** Finds the runs of lines that one text shares with others, ignoring indentation and blank lines. */
export class VerbatimRuns {
  private readonly lineCount: number;
  /** Only this text's lines have keys, so most of another text forms no run. */
  private readonly keys: Map<string, number>;
  private readonly paragraphs: Set<string>;
  private readonly runs: LineRun[];
  private readonly index: RunIndex = new RunIndex();

  constructor(lines: readonly string[], isProse: readonly boolean[] = []) {
    this.lineCount = lines.length;
    this.keys = new Map(lines.map((line) => [line.trim(), hashText(line.trim())]));
    this.paragraphs = new Set(
      lines.filter((line, at) => isProse[at] && line.length >= PARAGRAPH).map((line) => line.trim()),
    );
    this.runs = this.runsIn(lines);
    this.index.add(this.runs.map(({ key }) => key));
  }

  /** The keys of the runs that `other` has too. */
  sharedWith(other: readonly string[]): Set<number> {
    return new Set(
      this.runsIn(other)
        .map(({ key }) => key)
        .filter((key) => this.index.holders(key) > 0),
    );
  }

  /** For each line of the text, whether it lies in one of these runs. */
  cover(keys: ReadonlySet<number>): boolean[] {
    const covered: boolean[] = new Array(this.lineCount).fill(false);
    for (const { start, end } of coveredStretches(this.runs, (key) => keys.has(key)))
      covered.fill(true, start, end);
    return covered;
  }

  private runsIn(lines: readonly string[]): LineRun[] {
    const visible = lines.flatMap((line, start) => {
      const text = line.trim();
      const role = this.paragraphs.has(text) ? ("whole" as const) : undefined;
      return text === ""
        ? []
        : { start, end: start + 1, key: this.keys.get(text), length: text.length, role };
    });
    return findRuns(visible, RUN_SIZE);
  }
}
