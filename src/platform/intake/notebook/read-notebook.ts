import { formatSize, limits } from "../../../core/limits.ts";
import { languageNamed } from "../../../syntax/identify.ts";
import { type FileLocation, type FoundItem, skip } from "../finding.ts";
import { oversizeReason, type ReadOptions } from "../options.ts";
import { decodeText } from "../text.ts";
import { concatenate } from "../tree/chunks.ts";
import type { FileEntry } from "../tree/entry.ts";
import { isChunkedNotebook } from "../tree/format.ts";
import { parseNotebook } from "./cells.ts";
import { parseChunks } from "./chunks.ts";
import { withoutMagics } from "./magics.ts";

const EMBEDDED_IMAGE: RegExp = /data:image\/[\w+.-]+;base64,[\w+/=]*/g;

/** A notebook's code cells as one source file, and its Markdown cells as the prose. */
export async function readNotebook(
  file: FileEntry,
  place: FileLocation,
  options: ReadOptions,
): Promise<FoundItem> {
  if (file.size > limits.notebookSize) {
    const limit = formatSize(limits.notebookSize);
    return skip(
      place,
      `${formatSize(file.size)}; the limit for a notebook is ${limit}, so clear its outputs`,
    );
  }
  const saved = decodeText(await concatenate(file.chunks()));
  const notebook = isChunkedNotebook(place.path)
    ? parseChunks(saved, options.language)
    : parseNotebook(saved);
  if (notebook === undefined) return skip(place, "a damaged notebook; open it in Jupyter and save it again");
  const spelling = notebook.language ?? options.language ?? "python";
  const language = languageNamed(spelling) ?? spelling.toLowerCase();
  const source = notebook.cells
    .filter(({ kind }) => kind === "code")
    .map(({ text }) =>
      isChunkedNotebook(place.path) && language !== "python" ? text : withoutMagics(text, language),
    )
    .filter((code) => code.trim() !== "")
    .map((code) => (code.endsWith("\n") ? code : `${code}\n`))
    .join("\n");
  const prose = notebook.cells
    .filter(({ kind, text }) => kind === "markdown" && text.trim() !== "")
    .map(({ text }) => `${text.replace(EMBEDDED_IMAGE, "").trimEnd()}\n`)
    .join("\n");
  const oversize = oversizeReason(Buffer.byteLength(source) + Buffer.byteLength(prose), options);
  return oversize
    ? skip(place, oversize)
    : { kind: "file", ...place, source, ...(prose && { prose }), language, labels: {} };
}
