import { wordedLines } from "./lines.ts";

/** An earlier file counts as carried over when this much of it is back. A shared skeleton is far less. */
const KEPT_SHARE = 0.9;
const FEWEST_LINES = 10;
/** A line in more of one student's files than this is a habit, and tells no file from another. */
const MOST_FILES_A_LINE = 50;

/**
 * One student's files so far. In a project that grows from week to week, the old code would vouch for whoever
 * wrote the new.
 */
export class EarlierFiles {
  private readonly filesByLine = new Map<string, number[]>();
  private readonly sizes: number[] = [];
  private readonly texts = new Set<string>();

  add(source: string): void {
    this.texts.add(source);
    const lines = new Set(trimmedLines(source).values());
    if (lines.size < FEWEST_LINES) return;
    for (const line of lines) {
      const files = this.filesByLine.get(line) ?? [];
      if (files.length < MOST_FILES_A_LINE) this.filesByLine.set(line, [...files, this.sizes.length]);
    }
    this.sizes.push(lines.size);
  }

  /** The lines of `source`, from 0, that it has from an earlier file which it holds nearly whole. */
  carriedInto(source: string): number[] {
    if (this.texts.has(source)) return [...source.split("\n").keys()];
    const lines = trimmedLines(source);
    const shared = new Map<number, number>();
    for (const line of new Set(lines.values())) {
      for (const file of this.filesByLine.get(line) ?? []) shared.set(file, (shared.get(file) ?? 0) + 1);
    }
    const isBack = (file: number): boolean => shared.get(file)! >= KEPT_SHARE * this.sizes[file]!;
    return [...lines]
      .filter(([, line]) => this.filesByLine.get(line)?.some(isBack))
      .map(([number]) => number);
  }
}

function trimmedLines(source: string): Map<number, string> {
  const lines = source.split("\n");
  return new Map(wordedLines(lines).map(({ number }) => [number, lines[number]!.trim()]));
}
