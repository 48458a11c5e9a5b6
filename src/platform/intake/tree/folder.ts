import { closeSync, type Dirent, lstatSync, openSync, readdirSync, readSync } from "node:fs";
import { CHUNK_SIZE } from "./chunks.ts";
import {
  type FileEntry,
  LINK_REASON,
  SPECIAL_FILE_REASON,
  type TreeEntry,
  unreadableReason,
} from "./entry.ts";
import { junkFolderReason } from "./junk.ts";
import { decodeName, type NameDecoder, withBytesKept } from "./names.ts";

/** Chooses which members of a folder are met at all. */
export type EntryFilter = (segments: readonly string[], isFolder: boolean) => boolean;

// Calls are synchronous: for many small files that is several times faster than the thread pool.
// Paths are bytes, so that a name that is not UTF-8 can still be opened.
export function* folderEntries(
  folder: Buffer,
  decodeLegacy: NameDecoder = withBytesKept,
  selects?: EntryFilter,
  above: readonly string[] = [],
): Generator<TreeEntry> {
  let members: Dirent<Buffer>[];
  try {
    members = readdirSync(folder, { withFileTypes: true, encoding: "buffer" });
  } catch (error) {
    yield { segments: above, reason: unreadableReason(error) };
    return;
  }
  if (members.length === 0) yield { segments: above, isFolder: true };
  for (const member of members) {
    const name = decodeName(member.name, decodeLegacy);
    const segments = [...above, name];
    if (selects && !selects(segments, member.isDirectory())) continue;
    const path = Buffer.concat([folder, Buffer.from("/"), member.name]);
    if (member.isDirectory()) {
      const reason = junkFolderReason(name);
      if (reason) yield { segments, reason };
      else yield* folderEntries(path, decodeLegacy, selects, segments);
    } else if (member.isFile()) yield measuredEntry(path, segments);
    else yield { segments, reason: member.isSymbolicLink() ? LINK_REASON : SPECIAL_FILE_REASON };
  }
}

export function diskEntry(diskPath: string | Buffer, segments: readonly string[], size: number): FileEntry {
  return { segments, size, diskPath, chunks: () => diskChunks(diskPath, size) };
}

function measuredEntry(path: Buffer, segments: readonly string[]): TreeEntry {
  try {
    return diskEntry(path, segments, lstatSync(path).size);
  } catch (error) {
    return { segments, reason: unreadableReason(error) };
  }
}

function* diskChunks(path: string | Buffer, size: number): Generator<Uint8Array> {
  const descriptor = openSync(path, "r");
  try {
    for (let left = size; left > 0; ) {
      const chunk = Buffer.allocUnsafe(Math.min(left, CHUNK_SIZE));
      const length = readSync(descriptor, chunk);
      if (length === 0) return;
      left -= length;
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}
