import type { Edit } from "../../syntax/edits.ts";
import type { Span } from "../../syntax/parser.ts";
import { countIn, firstFrom, outermost, startingIn } from "../../syntax/spans.ts";
import type { Tree } from "../../syntax/tree.ts";
import type { FileAnalysis } from "../analysis/analyse.ts";

const WORD: RegExp = /[\p{L}\p{N}_$"']/u;

/** A text's lines, indentation and comments. */
export class TextLayout {
  readonly text: string;
  readonly comments: readonly Span[];
  private readonly tree: Tree;
  /** Strings that run over a line end, where indentation is part of the value. */
  private readonly longStrings: readonly Span[];

  constructor({ program, comments }: FileAnalysis) {
    this.tree = program;
    this.text = program.text;
    this.comments = comments;
    const strings = program.all(program.language.structure.strings);
    this.longStrings = outermost(strings.filter(({ text }) => text.includes("\n")));
  }

  lineStart(offset: number): number {
    return this.tree.lineAt(offset).start;
  }

  /** Where the line's line feed is, or the text ends. */
  lineEnd(offset: number): number {
    return this.tree.lineAt(offset).end;
  }

  /** The offset after the spaces and tabs that start at `offset`. */
  skipForward(offset: number): number {
    let at = offset;
    while (this.text[at] === " " || this.text[at] === "\t") at++;
    return at;
  }

  skipBack(offset: number, blanks: string = " \t"): number {
    let at = offset;
    while (at > 0 && blanks.includes(this.text[at - 1]!)) at--;
    return at;
  }

  indentAt(offset: number): string {
    const start = this.lineStart(offset);
    return this.text.slice(start, this.skipForward(start));
  }

  beginsLine(offset: number): boolean {
    return this.skipBack(offset) === this.lineStart(offset);
  }

  endsLine(offset: number): boolean {
    return this.skipForward(offset) === this.lineEnd(offset);
  }

  commentsIn(span: Span): string[] {
    return startingIn(this.comments, span).map(({ start, end }) => this.text.slice(start, end));
  }

  hasComments(span: Span): boolean {
    return countIn(this.comments, span) > 0;
  }

  /** Whether a span is on one line and holds no comment, so that its text can be moved as it is. */
  isOneLine(span: Span): boolean {
    return this.tree.lineOf(span.start) === this.tree.lastLineOf(span) && !this.hasComments(span);
  }

  /** Puts `text` in place of `span`, and keeps it from running into the words beside it. */
  replacing({ start, end }: Span, text: string): Edit {
    const joins = (left = " ", right = " "): string => (WORD.test(left) && WORD.test(right) ? " " : "");
    if (text === "") return { start, end, text: joins(this.text[start - 1], this.text[end]) };
    return {
      start,
      end,
      text: joins(this.text[start - 1], text[0]) + text + joins(text.at(-1), this.text[end]),
    };
  }

  /** Moves the lines that begin within `span` from one indentation to another. Lines further left stay. */
  shifting(span: Span, from: string, to: string): Edit[] {
    return startingIn(this.tree.lines, { start: span.start + 1, end: span.end })
      .filter(({ start }) => start >= (this.longStrings[firstFrom(this.longStrings, start) - 1]?.end ?? 0))
      .filter(({ start }) => this.text.startsWith(from, start) && this.text[start] !== "\n")
      .map(({ start }) => ({ start, end: start + from.length, text: to }));
  }
}
