import { type FileHandle, open } from "node:fs/promises";
import { InputError } from "../../core/errors.ts";
import { formatSize } from "../../core/limits.ts";
import { spans } from "../../core/lists.ts";
import type { Model } from "../../style/models/model.ts";
import { decodeContainer, isIntact, MAGIC, PREAMBLE_BYTES, readPreamble } from "./container.ts";
import { describeFailure } from "./failure.ts";
import { startsWith } from "./file-start.ts";
import { fromFormat1, type StoredModel } from "./model-format-1.ts";

export const MODEL_FORMAT: number = 1;
const LARGEST_READ = 1 << 30;
const REPLACE_IT = "Copy it again from where it came, or train it again.";

async function checkedSize(path: string, handle: FileHandle): Promise<number> {
  const { size } = await handle.stat();
  const start = Buffer.alloc(PREAMBLE_BYTES);
  const { bytesRead } = await handle.read(start, 0, PREAMBLE_BYTES, 0);
  const magic = start.subarray(0, Math.min(bytesRead, MAGIC.length));
  if (bytesRead === 0 || !MAGIC.subarray(0, magic.length).equals(magic)) {
    throw new InputError(
      `${path} is ${bytesRead === 0 ? "empty, " : ""}not a ductus model.\nGive a file made by "ductus train".`,
    );
  }
  if (bytesRead < PREAMBLE_BYTES)
    throw new InputError(`${path} is cut off after ${size} bytes.\n${REPLACE_IT}`);
  const { version, fileBytes } = readPreamble(start);
  if (version > MODEL_FORMAT) {
    throw new InputError(
      `${path} has model format version ${version}, newer than the ${MODEL_FORMAT} that this ductus reads.\nUpgrade ductus.`,
    );
  }
  if (size < fileBytes) {
    throw new InputError(
      `${path} is cut off: it has ${formatSize(size)}, and lacks ${formatSize(fileBytes - size)}.\n${REPLACE_IT}`,
    );
  }
  return size;
}

/** Into memory that threads can share. */
async function readWhole(handle: FileHandle, size: number): Promise<Buffer> {
  const file = Buffer.from(new SharedArrayBuffer(size));
  for (const [start, end] of spans(size, LARGEST_READ)) await handle.read(file, start, end - start, start);
  return file;
}

export async function loadModel(path: string): Promise<Model> {
  let handle: FileHandle | undefined;
  try {
    handle = await open(path);
    const file = await readWhole(handle, await checkedSize(path, handle));
    if (!isIntact(file)) {
      throw new InputError(`${path} is corrupt: its content does not match its checksum.\n${REPLACE_IT}`);
    }
    return fromFormat1(decodeContainer(file) as StoredModel);
  } catch (error) {
    throw describeFailure(error, `Cannot read the model ${path}`, 'Give a file made by "ductus train".');
  } finally {
    await handle?.close();
  }
}

/** Whether a path is meant as a model, sound or not. */
export async function isModelFile(path: string): Promise<boolean> {
  return path.toLowerCase().endsWith(".ductus") || (await startsWith(path, MAGIC).catch(() => false));
}
