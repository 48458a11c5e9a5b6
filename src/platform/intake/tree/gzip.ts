import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { asDamage, type Budget } from "./archive.ts";
import { CHUNK_SIZE, type Chunks, peek } from "./chunks.ts";

export function isGzip(head: Uint8Array): boolean {
  return head[0] === 0x1f && head[1] === 0x8b;
}

/** Goes by content, since browsers unpack a download and leave ".gz" on its name. */
export async function* gunzipIfPacked(
  source: Chunks,
  path: string,
  budget: Budget,
): AsyncGenerator<Uint8Array> {
  const { head, chunks } = await peek(source, 2);
  if (!isGzip(head)) return yield* chunks;
  try {
    for await (const chunk of pipeThrough(chunks, createGunzip({ chunkSize: CHUNK_SIZE }))) {
      budget.spendBytes(chunk.length);
      yield chunk;
    }
  } catch (error) {
    throw asDamage(path, error);
  }
}

export function pipeThrough(chunks: Chunks, decoder: NodeJS.ReadWriteStream): AsyncIterable<Uint8Array> {
  // A failure anywhere destroys the decoder, so whoever reads from it gets the error.
  pipeline(Readable.from(chunks, { objectMode: false }), decoder, () => {});
  return decoder as AsyncIterable<Uint8Array>;
}
