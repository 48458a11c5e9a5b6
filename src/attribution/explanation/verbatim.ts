/** Anything shorter, such as closing braces around `return 0;`, recurs by chance. */
const FEWEST_LINES = 3;
const FEWEST_CHARACTERS = 50;
/** A line of prose this long is a paragraph, and a run by itself. */
const PARAGRAPH = 150;

/** Finds the runs of lines that one text shares with others, ignoring indentation and blank lines. */
export class VerbatimRuns {
  private readonly lineCount: number;
  private readonly numbers: Map<string, number> = new Map();
  private readonly paragraphs: Set<string>;
  /** Where each shortest run stands in the text, as its first and last line. */
  private readonly places: Map<string, [first: number, last: number][]> = new Map();

  constructor(lines: readonly string[], isProse: readonly boolean[] = []) {
    this.paragraphs = new Set(
      lines.filter((line, at) => isProse[at] && line.length >= PARAGRAPH).map((line) => line.trim()),
    );
    this.lineCount = lines.length;
    for (const [number, line] of lines.entries()) this.numbers.set(line.trim(), number);
    for (const [run, first, last] of this.shortestRuns(lines)) {
      if (!this.places.has(run)) this.places.set(run, []);
      this.places.get(run)!.push([first, last]);
    }
  }

  /** Names the runs that `other` has too. */
  sharedWith(other: readonly string[]): Set<string> {
    const shared = new Set<string>();
    for (const [run] of this.shortestRuns(other)) if (this.places.has(run)) shared.add(run);
    return shared;
  }

  /** For each line of the text, whether it lies in one of `runs`. */
  cover(runs: Iterable<string>): boolean[] {
    const covered: boolean[] = new Array(this.lineCount).fill(false);
    for (const run of runs) {
      for (const [first, last] of this.places.get(run)!) covered.fill(true, first, last + 1);
    }
    return covered;
  }

  /** From each line, the shortest run that is long enough, if all its lines occur in the text. */
  private *shortestRuns(lines: readonly string[]): Generator<[run: string, first: number, last: number]> {
    const visible = lines
      .map((line, at) => ({ at, text: line.trim() }))
      .filter(({ text }) => text !== "")
      .map(({ at, text }) => ({ at, text, length: text.length, number: this.numbers.get(text) }));
    for (let first = 0; first < visible.length; first++) {
      let run = "";
      for (let last = first, characters = 0; visible[last]?.number !== undefined; last++) {
        run += `${visible[last]!.number},`;
        characters += visible[last]!.length;
        const isShort = last - first + 1 < FEWEST_LINES || characters < FEWEST_CHARACTERS;
        if (isShort && !this.paragraphs.has(visible[first]!.text)) continue;
        yield [run, visible[first]!.at, visible[last]!.at];
        break;
      }
    }
  }
}
