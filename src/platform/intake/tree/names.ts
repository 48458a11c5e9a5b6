// The names of files, where they are not in UTF-8. Nothing in a zip or on a disk says which encoding they are in.

import { isUtf8 } from "node:buffer";
import { InputError } from "../../../core/errors.ts";

export type NameDecoder = (bytes: Buffer) => string;

const UNDECODED: string = "\uFFFD";

/**
 * Keeps the number of each byte that it cannot read, so that different names stay different. A backslash after such
 * a byte may be the second half of a letter, as in Shift-JIS, so it parts no folders.
 */
export function withBytesKept(bytes: Buffer): string {
  const keep = (byte: string): string => UNDECODED + byte.charCodeAt(0).toString(16).toUpperCase();
  return bytes.toString("latin1").replace(/[\x80-\xff]|(?<=[\x80-\xff])\\/g, keep);
}

export async function nameDecoder(encoding: string | undefined): Promise<NameDecoder> {
  if (encoding === undefined) return withBytesKept;
  const { default: iconv } = await import("iconv-lite");
  if (!iconv.encodingExists(encoding)) {
    throw new InputError([
      `--name-encoding: "${encoding}" is not an encoding.`,
      "Give one such as cp850, cp866, shift_jis, gbk or euc-kr.",
    ]);
  }
  return (bytes) => iconv.decode(bytes, encoding);
}

export function decodeName(bytes: Buffer, decodeLegacy: NameDecoder): string {
  return isUtf8(bytes) ? bytes.toString() : decodeLegacy(bytes);
}

export function isUndecoded(name: string): boolean {
  return name.includes(UNDECODED);
}

export const STATE_ENCODING: string =
  "A guess at its encoding could merge two people or split one. State it with --name-encoding: cp437 (US), cp850 (western Europe), cp852 (central Europe), cp866 (Cyrillic), shift_jis, gbk, big5 or euc-kr. Unpack a tar archive first.";
