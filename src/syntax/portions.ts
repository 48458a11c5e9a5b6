import { type Document, normaliseSource } from "../core/document.ts";
import { identifyLanguages, languageNamed } from "./identify.ts";
import { splitPage } from "./portions/html.ts";
import { splitMarkdown, splitReport } from "./portions/markdown.ts";
import {
  type CodeBlock,
  copied,
  joinPieces,
  type Portion,
  type SplitText,
  shifted,
  type TextPiece,
} from "./portions/pieces.ts";
import { withoutMarkup } from "./portions/plain.ts";

export { CODE_MARK, type Portion } from "./portions/pieces.ts";

/** The parts of a document that may reach a model. Its id, path, author, task and time may not. */
export type SourceText = Pick<Document, "source" | "language" | "prose">;

export interface Portions {
  /** Blocks are joined by line ends, and take the language that most of their text is in. */
  readonly code: Portion;
  /** With its author's markup, and `CODE_MARK` where each block of code stood. */
  readonly prose: Portion;
}

const BETWEEN: string = "\n\n";

const splitters: ReadonlyMap<string, (text: string) => SplitText | undefined> = new Map([
  ["markdown", splitMarkdown],
  ["html", splitPage],
  ["prose", splitReport],
]);

/** The source, and then any prose that came with it. Digests cover this text, and listings show it. */
export function wholeText({ source, prose }: Pick<SourceText, "source" | "prose">): string {
  return normaliseSource(source) + (prose ? BETWEEN + normaliseSource(prose) : "");
}

/** Whether it is a kind of document that holds prose; a README among code is not. Only HTML has to be read to tell. */
export function hasProse({
  source,
  language,
  prose = "",
  incidental,
}: SourceText & Pick<Document, "incidental">): boolean {
  if (incidental) return false;
  if (/\S/.test(prose)) return true;
  return (
    splitters.has(language) && /\S/.test(source) && (language !== "html" || splitPage(source) !== undefined)
  );
}

function textOf(pieces: readonly TextPiece[]): string {
  return pieces.map(({ text }) => text).join("");
}

function dominantLanguage(blocks: readonly CodeBlock[]): string {
  const sizes = new Map<string, number>();
  for (const { label, pieces } of blocks) {
    const source = textOf(pieces);
    const name = label ? (languageNamed(label) ?? "text") : identifyLanguages([{ path: "", source }])[0]!;
    if (name !== "text") sizes.set(name, (sizes.get(name) ?? 0) + source.length);
  }
  return [...sizes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "text";
}

function withLineEnd({ pieces, end }: CodeBlock): readonly TextPiece[] {
  const last = pieces.findLast(({ text }) => text !== "");
  return !last || last.text.endsWith("\n") ? pieces : [...pieces, { text: "\n", start: last.end, end }];
}

/** Code that is quoted in `prose` joins neither portion: it is mostly output, or a copy of `source`. */
export function portionsOf(text: SourceText): Portions {
  const source = normaliseSource(text.source);
  const split = splitters.get(text.language)?.(source);
  const own = split?.prose ?? [];
  const beside = text.prose ? splitReport(normaliseSource(text.prose)).prose : [];
  const gap = own.length > 0 && beside.length > 0 ? BETWEEN : "";
  const prose = [
    ...own,
    { text: gap, start: source.length, end: source.length + gap.length },
    ...beside.map((piece) => shifted(piece, source.length + BETWEEN.length)),
  ];
  return {
    code: split
      ? joinPieces(split.blocks.flatMap(withLineEnd), dominantLanguage(split.blocks))
      : joinPieces([copied(source, 0, source.length)], text.language),
    prose: joinPieces(prose, split ? text.language : "prose"),
  };
}

/** The prose without its markup, from a document or from the text of its prose portion. */
export function plainProse(text: SourceText | string): string {
  return withoutMarkup(typeof text === "string" ? text : portionsOf(text).prose.text);
}
