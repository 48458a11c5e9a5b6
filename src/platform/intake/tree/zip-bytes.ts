import { closeSync, openSync, readSync } from "node:fs";
import yauzl from "yauzl";
import { formatSize, limits } from "../../../core/limits.ts";
import { ArchiveError } from "./archive.ts";
import { CHUNK_SIZE, concatenate } from "./chunks.ts";
import type { FileEntry } from "./entry.ts";

/** The bytes of a zip, in any order: from an open file, or from memory. */
export class ZipBytes extends yauzl.RandomAccessReader {
  private readonly store: number | Buffer;

  constructor(store: number | Buffer) {
    super();
    this.store = store;
  }

  slice(start: number, length: number): Buffer {
    const slice = Buffer.allocUnsafe(length);
    const copied =
      typeof this.store === "number"
        ? readSync(this.store, slice, 0, length, start)
        : this.store.copy(slice, 0, start, start + length);
    if (copied < length) throw new Error("its end is missing");
    return slice;
  }

  *range(start: number, length: number): Generator<Uint8Array> {
    for (let done = 0; done < length; done += CHUNK_SIZE) {
      yield this.slice(start + done, Math.min(CHUNK_SIZE, length - done));
    }
  }

  override read(
    target: Buffer,
    offset: number,
    length: number,
    position: number,
    callback: (error: Error | null) => void,
  ): void {
    try {
      this.slice(position, length).copy(target, offset);
      queueMicrotask(() => callback(null));
    } catch (error) {
      queueMicrotask(() => callback(error as Error));
    }
  }

  release(): void {
    if (typeof this.store === "number") closeSync(this.store);
  }
}

export async function openZipBytes(file: FileEntry, path: string): Promise<ZipBytes> {
  if (file.diskPath !== undefined) return new ZipBytes(openSync(file.diskPath, "r"));
  if (file.size > limits.innerZipSize) {
    throw new ArchiveError(
      path,
      `is ${formatSize(file.size)}; the limit for a zip inside another archive is ${formatSize(limits.innerZipSize)}`,
      "Unpack the outer archive and give the folder.",
    );
  }
  return new ZipBytes(await concatenate(file.chunks()));
}
