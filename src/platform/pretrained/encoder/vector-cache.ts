import { z } from "zod";
import { cacheFolder, DiskCache } from "../../store/cache.ts";

const entrySchema = z.object({ length: z.number(), cells: z.base64() });

export function vectorCache(): DiskCache<z.infer<typeof entrySchema>> {
  return new DiskCache(entrySchema, cacheFolder("embeddings"));
}

type Embed = (text: string) => Promise<Float32Array>;

/** Keeps each vector under a hash of the encoder and the text. Where that fails, it warns once and goes on. */
export async function cached(
  embed: Embed,
  fingerprint: string,
  warn: (text: string) => void,
): Promise<Embed> {
  const cache = vectorCache();
  let isUsable = true;
  const giveUp = (error: Error): void => {
    isUsable = false;
    warn(`Embeddings are not kept for next time, since ${cache.folder} cannot be used: ${error.message}.`);
  };
  await cache.open().catch(giveUp);
  return async (text) => {
    const entry = isUsable ? await cache.get([fingerprint, text]) : undefined;
    const bytes = Uint8Array.from(Buffer.from(entry?.cells ?? "", "base64"));
    if (entry && bytes.length === 4 * entry.length) return new Float32Array(bytes.buffer);
    const vector = await embed(text);
    const cells = Buffer.from(vector.slice().buffer).toString("base64");
    if (isUsable) await cache.set([fingerprint, text], { length: vector.length, cells }).catch(giveUp);
    return vector;
  };
}
