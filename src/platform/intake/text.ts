import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { normaliseSource } from "../../core/document.ts";
import { type Chunks, concatenate, peek } from "./tree/chunks.ts";
import type { FileEntry } from "./tree/entry.ts";

export function decodeText(bytes: Uint8Array): string {
  return normaliseSource(legacyHookDecode(bytes));
}

/** A file's text as it was saved, with its byte-order mark and line ends. */
export interface SavedText {
  readonly text: string;
  readonly encoding: "utf-8" | "utf-16le" | "utf-16be";
}

export function encodeSaved({ text, encoding }: SavedText): Buffer {
  if (encoding === "utf-8") return Buffer.from(text);
  const bytes = Buffer.from(text, "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

/** Returns undefined unless encoding the text gives the same bytes again. */
export function decodeSaved(bytes: Uint8Array): SavedText | undefined {
  const encoding = getBOMEncoding(bytes) ?? "utf-8";
  const saved = { text: new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes), encoding };
  return encodeSaved(saved).equals(bytes) ? saved : undefined;
}

/** Goes by control characters, not undecodable bytes: comments in a legacy encoding are full of those. */
export function looksBinary(text: string): boolean {
  const length = Math.min(text.length, 8000);
  let controls = 0;
  for (let index = 0; index < length; index++) {
    const code = text.charCodeAt(index);
    if (code === 0) return true;
    if (code < 9 || (code > 13 && code < 32)) controls++;
  }
  return controls > 3 + length / 20;
}

/** Lines in batches. One that outgrows `maxLength` is dropped as it comes and stands as `undefined`. */
export async function* decodeLines(bytes: Chunks, maxLength: number): AsyncGenerator<(string | undefined)[]> {
  const { head, chunks } = await peek(bytes, 3);
  const decoder = new TextDecoder(getBOMEncoding(head) ?? "utf-8");
  const extend = (line: string | undefined, more: string): string | undefined =>
    line === undefined || line.length + more.length > maxLength ? undefined : line + more;
  let unfinished: string | undefined = "";
  let endedInCr = false;
  for await (const chunk of chunks) {
    let text = decoder.decode(chunk, { stream: true });
    if (text === "") continue;
    if (endedInCr && text.startsWith("\n")) text = text.slice(1);
    endedInCr = text.endsWith("\r");
    const pieces = text.includes("\r") ? text.split(/\r\n?|\n/) : text.split("\n");
    const lines = pieces.map((piece, index) => extend(index === 0 ? unfinished : "", piece));
    unfinished = lines.pop();
    yield lines;
  }
  yield [extend(unfinished, decoder.decode())];
}

export const BINARY_REASON: string = "a binary file; if it is text, save it as UTF-8";

export async function readText(file: FileEntry): Promise<string> {
  return decodeText(await concatenate(file.chunks()));
}
