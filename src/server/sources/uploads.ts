import { createWriteStream, existsSync, mkdirSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { formatSize, limits } from "../../core/limits.ts";
import { range } from "../../core/lists.ts";
import { counted } from "../../core/wording.ts";
import { refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { flush, OWNER_FILE, OWNER_FOLDER } from "../workspace/durability.ts";
import type { Saved, UploadRecord } from "../workspace/records.ts";
import { newId } from "../workspace/workspace.ts";
import { segmentsOf } from "./names.ts";

export interface IncomingFile {
  readonly name: string;
  /** The size, if the client states it beforehand. */
  readonly bytes?: number;
  readonly content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

const EMPTY: UploadRecord = { files: 0, bytes: 0 };

/** Returns an upload's totals with one more file, and refuses if they are over the limits. */
export function grown({ settings }: Services, { files, bytes }: UploadRecord, added: number): UploadRecord {
  if (bytes + added > settings.maxUpload) {
    throw refusal(
      413,
      `The upload is larger than the limit of ${formatSize(settings.maxUpload)}.`,
      "Send less, or start the server with a higher --max-upload.",
    );
  }
  if (files >= limits.archiveEntries) {
    const most = counted(limits.archiveEntries, "file");
    throw refusal(413, `The upload has more than ${most}.`, "Send them as JSON Lines.");
  }
  return { files: files + 1, bytes: bytes + added };
}

async function receive(
  services: Services,
  held: UploadRecord,
  file: IncomingFile,
  path: string,
): Promise<number> {
  grown(services, held, file.bytes ?? 0);
  let bytes = 0;
  async function* measured(): AsyncGenerator<Uint8Array> {
    for await (const chunk of file.content) {
      bytes += chunk.length;
      grown(services, held, bytes);
      yield chunk;
    }
  }
  await pipeline(measured, createWriteStream(path, { mode: OWNER_FILE }));
  return bytes;
}

/** Not asynchronous, so that no other request comes between the check and the move. */
function place(received: string, folder: string, segments: readonly string[]): void {
  const path = join(folder, ...segments);
  const taken = refusal(
    409,
    `The upload has a file or folder "${segments.join("/")}" already.`,
    "Rename one.",
  );
  if (existsSync(path)) throw taken;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: OWNER_FOLDER });
  } catch (error) {
    throw /^(EEXIST|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? "") ? taken : error;
  }
  renameSync(received, path);
}

/** `fill` writes into the folder that it is given, and says how much. */
export function fillUpload(
  { workspace }: Services,
  fill: (folder: string) => Promise<UploadRecord>,
): Promise<Saved<"upload">> {
  return workspace.withScratch(async (folder) => {
    const [id, record] = [newId(), await fill(folder)];
    return workspace.keep({ [id]: folder }, () => workspace.catalogue.add("upload", id, record));
  });
}

export function createUpload(services: Services, files: readonly IncomingFile[]): Promise<Saved<"upload">> {
  const names = files.map(({ name }) => segmentsOf(name));
  return fillUpload(services, async (folder) => {
    let held = EMPTY;
    for (const [index, file] of files.entries()) {
      const received = join(folder, newId());
      held = grown(services, held, await receive(services, held, file, received));
      place(received, folder, names[index]!);
    }
    return held;
  });
}

export function addToUpload(services: Services, id: string, file: IncomingFile): Promise<Saved<"upload">> {
  const { workspace } = services;
  const segments = segmentsOf(file.name);
  const stillOpen = (): Saved<"upload"> => {
    const upload = workspace.catalogue.get("upload", id);
    if (workspace.isLoose(id)) return upload;
    throw refusal(409, "The upload is in use, so it can no longer change.", "Make a new one.");
  };
  return workspace.withScratch(async (scratch) => {
    const received = join(scratch, "file");
    const bytes = await receive(services, stillOpen(), file, received);
    await flush(received, false);
    const held = grown(services, stillOpen(), bytes);
    place(received, workspace.folderOf(id), segments);
    const upload = workspace.catalogue.change("upload", id, held);
    for (const depth of range(segments.length))
      await flush(join(workspace.folderOf(id), ...segments.slice(0, depth)), true);
    return upload;
  });
}
