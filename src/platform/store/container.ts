import { crc32 } from "node:zlib";
import type { Stored, StoredArray } from "../../core/stored.ts";

// The layout is described in docs/reference/library.md.

export const MAGIC: Buffer = Buffer.from("DUCTUS\0M", "latin1");
export const PREAMBLE_BYTES: number = 24;
const CHECKSUM_BYTES: number = 4;
const ALIGNMENT = 8;

const arrayKinds = { Int8Array, Uint8Array, Uint16Array, Int32Array, Uint32Array, Float32Array } as const;

interface ArrayReference {
  readonly $array: keyof typeof arrayKinds;
  readonly offset: number;
  readonly length: number;
}

export interface Preamble {
  readonly version: number;
  readonly headerBytes: number;
  readonly fileBytes: number;
}

function aligned(bytes: number): number {
  return Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
}

export function readPreamble(bytes: Buffer): Preamble {
  return {
    version: bytes.readUInt32LE(8),
    headerBytes: bytes.readUInt32LE(12),
    fileBytes: Number(bytes.readBigUInt64LE(16)),
  };
}

export function encodeContainer(version: number, content: Stored, magic: Buffer = MAGIC): Buffer {
  const arrays: { array: StoredArray; offset: number }[] = [];
  let dataBytes = 0;
  const json = JSON.stringify(content, (_, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    const array = value as StoredArray;
    const offset = dataBytes;
    arrays.push({ array, offset });
    dataBytes += aligned(array.byteLength);
    return { $array: array[Symbol.toStringTag], offset, length: array.length } satisfies ArrayReference;
  });
  const headerBytes = Buffer.byteLength(json);
  const dataStart = aligned(PREAMBLE_BYTES + headerBytes);
  const end = dataStart + dataBytes;
  const file = Buffer.alloc(end + CHECKSUM_BYTES);
  magic.copy(file);
  file.writeUInt32LE(version, 8);
  file.writeUInt32LE(headerBytes, 12);
  file.writeBigUInt64LE(BigInt(file.length), 16);
  file.write(json, PREAMBLE_BYTES);
  for (const { array, offset } of arrays) {
    file.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), dataStart + offset);
  }
  file.writeUInt32LE(crc32(file.subarray(0, end)), end);
  return file;
}

export function isIntact(file: Buffer): boolean {
  const end = file.length - CHECKSUM_BYTES;
  return crc32(file.subarray(0, end)) === file.readUInt32LE(end);
}

/** The arrays are views of `file`, which must start its buffer. */
export function decodeContainer(file: Buffer): Stored {
  const { headerBytes } = readPreamble(file);
  const dataStart = aligned(PREAMBLE_BYTES + headerBytes);
  // A reviver would be called for every id, and take longer than the parse.
  const withArrays = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return typeof value[0] === "string" ? value : value.map(withArrays);
    if ("$array" in value) {
      const { $array, offset, length } = value as ArrayReference;
      return new arrayKinds[$array](file.buffer as ArrayBuffer, dataStart + offset, length);
    }
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, withArrays(member)]));
  };
  return withArrays(
    JSON.parse(file.toString("utf8", PREAMBLE_BYTES, PREAMBLE_BYTES + headerBytes)),
  ) as Stored;
}
