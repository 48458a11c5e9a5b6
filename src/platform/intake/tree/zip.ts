import { isUtf8 } from "node:buffer";
import { crc32, createInflateRaw, inflateRawSync } from "node:zlib";
import yauzl from "yauzl";
import { ArchiveError, asDamage, type Budget, memberSegments } from "./archive.ts";
import { CHUNK_SIZE, type Chunks } from "./chunks.ts";
import { type FileEntry, LINK_REASON, type TreeEntry } from "./entry.ts";
import { pipeThrough } from "./gzip.ts";
import { type NameDecoder, withBytesKept } from "./names.ts";
import { openZipBytes, type ZipBytes } from "./zip-bytes.ts";

const STORED: number = 0;
const DEFLATED: number = 8;
const UTF8_FLAG: number = 0x800;
const UNICODE_PATH_FIELD: number = 0x7075;

export async function* zipEntries(
  file: FileEntry,
  path: string,
  budget: Budget,
  decodeLegacy: NameDecoder = withBytesKept,
): AsyncGenerator<TreeEntry> {
  const bytes = await openZipBytes(file, path);
  try {
    const options = { decodeStrings: false, autoClose: false };
    const zip = await yauzl.fromRandomAccessReaderPromise(bytes, file.size, options);
    budget.spendEntries(zip.entryCount);
    // The whole directory is checked first, so that a bad archive is refused before any of it is unpacked.
    const entries: TreeEntry[] = [];
    let expandedSize = 0;
    const members: yauzl.Entry[] = [];
    for await (const member of zip.eachEntry()) members.push(member);
    // macOS and Linux write UTF-8 without saying so. One name that is not shows that the others are not either.
    const isLegacy = members.some(({ fileNameRaw }) => !isUtf8(fileNameRaw));
    for (const member of members) {
      expandedSize += member.uncompressedSize;
      const name = nameOf(member, isLegacy ? decodeLegacy : String);
      const segments = memberSegments(path, name);
      if (member.isEncrypted()) {
        throw new ArchiveError(path, "is encrypted", "Unpack it with its password and give the folder.");
      }
      if (name.endsWith("/")) {
        entries.push({ segments, isFolder: true });
        continue;
      }
      const reason = obstacle(member);
      const chunks = (): Chunks => content(zip, member, name, bytes, path);
      entries.push(reason ? { segments, reason } : { segments, size: member.uncompressedSize, chunks });
    }
    budget.spendBytes(expandedSize);
    yield* entries;
  } catch (error) {
    throw asDamage(path, error);
  } finally {
    bytes.release();
  }
}

function nameOf(member: yauzl.Entry, decodeUnmarked: NameDecoder): string {
  const { generalPurposeBitFlag: flags, fileNameRaw, extraFields } = member;
  const isMarked =
    flags & UTF8_FLAG ? isUtf8(fileNameRaw) : extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);
  if (isMarked) return yauzl.getFileNameLowLevel(flags | UTF8_FLAG, fileNameRaw, extraFields, false);
  return decodeUnmarked(fileNameRaw).replaceAll("\\", "/");
}

function obstacle({ externalFileAttributes, compressionMethod }: yauzl.Entry): string | undefined {
  const unixType = (externalFileAttributes >>> 16) & 0o170000;
  if (unixType === 0o120000) return LINK_REASON;
  if (compressionMethod === STORED || compressionMethod === DEFLATED) return undefined;
  return `compressed by zip method ${compressionMethod}, which ductus does not read; unpack the archive first`;
}

async function* content(
  zip: yauzl.ZipFile,
  member: yauzl.Entry,
  name: string,
  bytes: ZipBytes,
  path: string,
): AsyncGenerator<Uint8Array> {
  try {
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(member, { minimal: true });
    let size = 0;
    let checksum = 0;
    for await (const chunk of unpack(member, bytes, fileDataStart)) {
      size += chunk.length;
      // The budget and the limit for one file have trusted the declared size.
      if (size > member.uncompressedSize) break;
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (size !== member.uncompressedSize || checksum !== member.crc32) {
      throw new Error(`"${name}" does not match its size or checksum`);
    }
  } catch (error) {
    throw asDamage(path, error);
  }
}

function unpack(member: yauzl.Entry, bytes: ZipBytes, start: number): Chunks {
  const { compressionMethod, compressedSize, uncompressedSize } = member;
  if (compressedSize === 0) return [];
  if (compressionMethod === STORED) return bytes.range(start, compressedSize);
  if (Math.max(compressedSize, uncompressedSize) > CHUNK_SIZE) {
    return pipeThrough(bytes.range(start, compressedSize), createInflateRaw({ chunkSize: CHUNK_SIZE }));
  }
  // Setting up a stream costs far more than inflating a typical source file.
  return [inflateRawSync(bytes.slice(start, compressedSize), { maxOutputLength: CHUNK_SIZE })];
}
