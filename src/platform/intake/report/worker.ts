// Runs on a thread of its own, which is ended if a file takes too long or too much memory.

import { Console } from "node:console";
import { PassThrough } from "node:stream";
import { type PdfLine, paragraphsOf } from "./pdf-lines.ts";

export interface ExtractionRequest {
  readonly format: "pdf" | "docx";
  readonly bytes: Uint8Array;
}

export type ExtractedText = { readonly text: string } | { readonly reason: string };

// Standard output may be carrying JSON, and the libraries' remarks help nobody.
globalThis.console = new Console(new PassThrough().resume());

async function pdfText(bytes: Uint8Array): Promise<string> {
  const { getDocumentProxy } = await import("unpdf");
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, useSystemFonts: false });
  try {
    const pages: PdfLine[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      const lines: { text: string; y: number; size: number }[] = [];
      let isOpen = false;
      for (const item of items) {
        if (!("str" in item)) continue;
        if (isOpen) lines.at(-1)!.text += item.str;
        else if (item.str.trim() !== "")
          lines.push({ text: item.str, y: item.transform[5], size: item.height });
        isOpen = !item.hasEOL && (isOpen || item.str.trim() !== "");
      }
      pages.push(lines.map((line) => ({ ...line, text: line.text.trim() })));
    }
    return paragraphsOf(pages);
  } finally {
    await pdf.loadingTask.destroy();
  }
}

interface Element {
  readonly type: string;
  readonly value?: string;
  readonly children?: readonly Element[];
}

function textIn({ type, value = "", children = [] }: Element): string {
  if (type === "tab") return "\t";
  if (type === "break") return "\n";
  return value + children.map(textIn).join("") + (type === "paragraph" ? "\n\n" : "");
}

/** Mammoth's own plain text runs the words on either side of a line break together. */
async function docxText(bytes: Uint8Array): Promise<string> {
  const { default: mammoth } = await import("mammoth");
  let text = "";
  const transformDocument = (document: Element): Element => {
    text = textIn(document);
    return { ...document, children: [] };
  };
  await mammoth.convertToHtml(
    { buffer: Buffer.from(bytes) },
    { transformDocument, includeEmbeddedStyleMap: false },
  );
  return text.replace(/\n{3,}/g, "\n\n");
}

export default async function extract({ format, bytes }: ExtractionRequest): Promise<ExtractedText> {
  try {
    return { text: await (format === "pdf" ? pdfText : docxText)(bytes) };
  } catch (error) {
    const { name, code } = error as NodeJS.ErrnoException;
    if (code === "ERR_MODULE_NOT_FOUND") throw error;
    if (name === "PasswordException") return { reason: "an encrypted PDF; save it without a password" };
    return { reason: `a damaged ${format === "pdf" ? "PDF" : "Word document"}; save it again` };
  }
}
