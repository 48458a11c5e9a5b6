import { countUpTo } from "../../core/lists.ts";
import type { Span } from "../parser.ts";

/** Text that stands for a span of the whole: a copy of it, a decoded entity or a mark. */
export interface TextPiece extends Span {
  readonly text: string;
}

/** A block of code. Its span includes its fences or tags, and its pieces do not. */
export interface CodeBlock extends Span {
  readonly pieces: readonly TextPiece[];
  /** What its author calls the language. */
  readonly label?: string;
}

/** A marked-up text, split into code and prose. Both lists are in order. */
export interface SplitText {
  readonly blocks: readonly CodeBlock[];
  readonly prose: readonly TextPiece[];
}

/** The code or the prose of a document. */
export interface Portion {
  readonly text: string;
  readonly language: string;
  /** Where an offset in `text` lies in the document's `wholeText`. */
  locate(offset: number): number;
}

/** Stands in the prose, on a line of its own, for each block of code. */
export const CODE_MARK: string = "```";

export function copied(text: string, start: number, end: number): TextPiece {
  return { text: text.slice(start, end), start, end };
}

export function markFor({ start }: Span): TextPiece {
  return { text: CODE_MARK, start, end: start };
}

export function shifted<T extends Span>(span: T, by: number): T {
  return { ...span, start: span.start + by, end: span.end + by };
}

export function joinPieces(all: readonly TextPiece[], language: string): Portion {
  const pieces = all.filter(({ text }) => text !== "");
  const offsets = [0];
  for (const { text } of pieces) offsets.push(offsets.at(-1)! + text.length);
  const locate = (offset: number): number => {
    const index = Math.max(0, Math.min(countUpTo(offsets, offset), pieces.length) - 1);
    const piece = pieces[index];
    return piece ? Math.min(piece.start + offset - offsets[index]!, piece.end) : 0;
  };
  return { text: pieces.map(({ text }) => text).join(""), language, locate };
}
