import { createReadStream } from "node:fs";
import { open, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { INDEX_FILE, ROWS_FILE } from "../files.ts";
import { LruCache } from "../lru-cache.ts";
import type { Paging } from "./contract.ts";

/** Where a row lies in its file, and what it can be picked by. */
type Entry = readonly [start: number, bytes: number, author: string | null, task: string | null];

export interface Page {
  readonly total: number;
  readonly next?: number;
  readonly job: string;
  readonly rows: readonly object[];
}

const PAGE_BYTES = 16 * 2 ** 20;
const indices = new LruCache<Entry[]>(4);

/** Indexes a folder's rows, so that a page costs the same wherever it lies. Gives their number. */
export async function writeIndex(folder: string): Promise<number> {
  const index: Entry[] = [];
  let start = 0;
  for await (const line of linesOf(join(folder, ROWS_FILE))) {
    const { author = null, task = null } = JSON.parse(line.toString());
    index.push([start, line.length, author, task]);
    start += line.length + 1;
  }
  await writeFile(join(folder, INDEX_FILE), JSON.stringify(index));
  return index.length;
}

/** By LF alone: `readline` also breaks at U+2028, which JSON leaves as it is. */
async function* linesOf(path: string): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = [];
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    let from = 0;
    for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", from)) {
      yield Buffer.concat([...pieces, chunk.subarray(from, end)]);
      [pieces, from] = [[], end + 1];
    }
    pieces.push(chunk.subarray(from));
  }
}

export async function readPage({
  folder,
  job,
  ...paging
}: Paging & { folder: string; job: string }): Promise<Page> {
  const { offset, limit, author, task, omit = [] } = paging;
  const index = await indices.get(folder, async () =>
    JSON.parse(await readFile(join(folder, INDEX_FILE), "utf8")),
  );
  const [ofAuthor, ofTask] = [author?.normalize("NFC"), task?.normalize("NFC")];
  const wanted =
    ofAuthor || ofTask
      ? index.filter((entry) => (!ofAuthor || entry[2] === ofAuthor) && (!ofTask || entry[3] === ofTask))
      : index;
  const rows: object[] = [];
  const file = await open(join(folder, ROWS_FILE));
  try {
    let size = 0;
    for (const [start, bytes] of wanted.slice(offset, offset + limit)) {
      size += bytes;
      if (size > PAGE_BYTES && rows.length > 0) break;
      const { buffer } = await file.read(Buffer.alloc(bytes), 0, bytes, start);
      const fields = Object.entries(JSON.parse(buffer.toString()));
      rows.push(Object.fromEntries(fields.filter(([name]) => !omit.includes(name))));
    }
  } finally {
    await file.close();
  }
  const next = offset + rows.length;
  return { total: wanted.length, next: next < wanted.length ? next : undefined, job, rows };
}
