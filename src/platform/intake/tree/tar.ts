import { Parser } from "tar/parse";
import type { ReadEntry } from "tar/read-entry";
import { asDamage, type Budget, memberSegments } from "./archive.ts";
import { peek } from "./chunks.ts";
import { type FileEntry, LINK_REASON, SPECIAL_FILE_REASON, type TreeEntry } from "./entry.ts";
import { gunzipIfPacked, isGzip } from "./gzip.ts";

interface Member {
  readonly header: ReadEntry;
  /** Content that has arrived and is not yet read. Gone once the reader has moved on. */
  pieces: Uint8Array[] | undefined;
}

export async function* tarEntries(file: FileEntry, path: string, budget: Budget): AsyncGenerator<TreeEntry> {
  const waiting: Member[] = [];
  const steps = parseInSteps(file, path, budget, waiting);
  const advance = async (): Promise<boolean> => !(await steps.next()).done;

  async function* content(member: Member): AsyncGenerator<Uint8Array> {
    do {
      while (member.pieces?.length) yield member.pieces.shift()!;
    } while (member.pieces && member.header.remain > 0 && (await advance()));
  }

  try {
    while (waiting.length > 0 || (await advance())) {
      const member = waiting.shift();
      if (member === undefined) continue;
      const { type, size } = member.header;
      budget.spendEntries(1);
      const segments = memberSegments(path, member.header.path);
      if (type.endsWith("Link")) yield { segments, reason: LINK_REASON };
      else if (/^(Old|Contiguous)?File$/.test(type)) yield { segments, size, chunks: () => content(member) };
      else if (type === "Directory") yield { segments, isFolder: true };
      else yield { segments, reason: SPECIAL_FILE_REASON };
      member.pieces = undefined;
    }
  } finally {
    await steps.return(undefined);
  }
}

/** The parser pushes; pausing after each chunk lets the reader pull, so that little is held at a time. */
async function* parseInSteps(
  file: FileEntry,
  path: string,
  budget: Budget,
  waiting: Member[],
): AsyncGenerator<void> {
  let failure: unknown;
  let ended = false;
  const parser = new Parser({ strict: true, zstd: false });
  parser.on("entry", (header: ReadEntry) => {
    const member: Member = { header, pieces: [] };
    waiting.push(member);
    header.on("data", (piece) => member.pieces?.push(piece));
  });
  parser.on("ignoredEntry", (header: ReadEntry) => waiting.push({ header, pieces: undefined }));
  parser.on("error", (error) => {
    failure ??= error;
  });
  parser.on("eof", () => {
    ended = true;
  });
  try {
    const { head, chunks } = await peek(gunzipIfPacked(file.chunks(), path, budget), 2);
    for await (const chunk of chunks) {
      // The parser would unpack a second layer by itself, out of the budget's sight.
      if (isGzip(head)) throw new Error("it is compressed twice");
      // Reading goes on past the last member, to reach gzip's checksum.
      if (!ended) parser.write(Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length));
      if (failure) throw failure;
      yield;
    }
    if (!ended) throw new Error("its end is missing");
  } catch (error) {
    throw asDamage(path, error);
  }
}
