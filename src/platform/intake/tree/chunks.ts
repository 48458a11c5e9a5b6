export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export const CHUNK_SIZE: number = 256 * 1024;

export async function concatenate(chunks: Chunks): Promise<Buffer> {
  const pieces: Uint8Array[] = [];
  for await (const chunk of chunks) pieces.push(chunk);
  return Buffer.concat(pieces);
}

/** The first bytes of a stream, and the stream still whole. */
export async function peek(
  source: Chunks,
  length: number,
): Promise<{ head: Buffer; chunks: AsyncIterable<Uint8Array> }> {
  const rest = (async function* (): AsyncGenerator<Uint8Array> {
    yield* source;
  })();
  let start = Buffer.alloc(0);
  while (start.length < length) {
    const next = await rest.next();
    if (next.done) break;
    start = Buffer.concat([start, next.value]);
  }
  async function* whole(): AsyncGenerator<Uint8Array> {
    try {
      yield start;
      yield* rest;
    } finally {
      await rest.return(undefined);
    }
  }
  return { head: start.subarray(0, length), chunks: whole() };
}
