import { open } from "node:fs/promises";

export async function startsWith(path: string, start: Buffer): Promise<boolean> {
  const handle = await open(path);
  try {
    return (await handle.read(Buffer.alloc(start.length), 0, start.length, 0)).buffer.equals(start);
  } finally {
    await handle.close();
  }
}
