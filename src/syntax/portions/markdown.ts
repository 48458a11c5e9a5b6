// The same parser in one file, which loads in a third of the time.
import markdownIt, { type Token } from "markdown-it/browser";
import { splitHtml } from "./html.ts";
import { type CodeBlock, copied, markFor, type SplitText, shifted, type TextPiece } from "./pieces.ts";

type Reader = ReturnType<typeof markdownIt>;

/** Only blocks are wanted. Below its limit on nesting, the parser leaves the rest of a block unread. */
function blockReader(without: string[]): Reader {
  const reader = markdownIt("commonmark", { maxNesting: 40 }).disable(["reference", "lheading", ...without]);
  reader.core.ruler.enableOnly(["block"]);
  return reader;
}

let markdownReader: Reader | undefined;
let reportReader: Reader | undefined;

/** Where YAML or TOML front matter ends. It names the author, so it is no part of the prose. */
export function endOfFrontMatter(text: string): number {
  const opening = /^\s*(---|\+\+\+)[ \t]*\n(?=\n*(?:#.*\n+)?["']?[\w-][\w -]*["']?\s*[:=])/.exec(
    text.slice(0, 500),
  );
  if (!opening) return 0;
  const closing = opening[1] === "---" ? /\n(?:---|\.\.\.)[ \t]*(?:\n|$)/g : /\n\+\+\+[ \t]*(?:\n|$)/g;
  closing.lastIndex = opening[0].length;
  return closing.test(text) ? closing.lastIndex : 0;
}

/** Where each line begins, and where one after the last would. */
function lineStarts(text: string, first: number): number[] {
  const starts = [first];
  for (let at = text.indexOf("\n", first); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return [...starts, text.length + 1];
}

function blocksOf({ type, map, content, info }: Token, text: string, starts: readonly number[]): CodeBlock[] {
  if (!map || !["fence", "code_block", "html_block"].includes(type)) return [];
  const [start, end] = [starts[map[0]]!, starts[map[1]]! - 1];
  if (type === "html_block") {
    if (!/<(?:pre|code)\b/i.test(content)) return [];
    return splitHtml(text.slice(start, end)).blocks.map((block) => ({
      ...shifted(block, start),
      pieces: block.pieces.map((piece) => shifted(piece, start)),
    }));
  }
  const firstLine = map[0] + Number(type === "fence");
  const lines = content === "" ? [] : content.replace(/\n$/, "").split("\n");
  // A line of code is the end of a line of the text, less the marks of the lists and quotes around it.
  const pieces = lines.map((line, index): TextPiece => {
    const [from, to] = [starts[firstLine + index]!, starts[firstLine + index + 1]!];
    return { text: `${line}\n`, start: Math.max(from, to - 1 - line.length), end: Math.min(to, text.length) };
  });
  return [{ start, end, pieces, label: /[\w+#]+/.exec(info)?.[0] }];
}

function splitWith(text: string, reader: Reader): SplitText {
  let from = endOfFrontMatter(text);
  const starts = lineStarts(text, from);
  const blocks = reader.parse(text.slice(from), {}).flatMap((token) => blocksOf(token, text, starts));
  const prose: TextPiece[] = [];
  for (const block of blocks) {
    prose.push(copied(text, from, block.start), markFor(block));
    from = block.end;
  }
  return { blocks, prose: [...prose, copied(text, from, text.length)] };
}

export function splitMarkdown(text: string): SplitText {
  markdownReader ??= blockReader([]);
  return splitWith(text, markdownReader);
}

/** As Markdown, except that an indented paragraph is still a paragraph. */
export function splitReport(text: string): SplitText {
  reportReader ??= blockReader(["code"]);
  return splitWith(text, reportReader);
}
