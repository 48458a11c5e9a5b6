import { sum } from "../../src/core/lists.ts";
import type { Source, Upload } from "../../src/server/contract/common.ts";
import type { PickedFile } from "../state/picked.ts";
import { ApiError, remove, upload } from "./client.ts";

const PAUSE_MS = 1000;

export function bytesOf(files: readonly PickedFile[]): number {
  return sum(files.map(({ file }) => file.size));
}

/** A folder of small files can outrun the server's limit on the rate of requests. */
async function withRetries(send: () => Promise<Upload>): Promise<Upload> {
  for (;;) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 429)) throw error;
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
  }
}

/** Makes one upload of all the files, or none. `show` is told the share of the bytes that has gone. */
async function sendFiles(
  files: readonly PickedFile[],
  show?: (share: number) => void,
): Promise<{ upload: string }> {
  const total = bytesOf(files) || 1;
  let id: string | undefined;
  let sent = 0;
  const askFirst = (event: Event): void => event.preventDefault();
  addEventListener("beforeunload", askFirst);
  try {
    for (const { path, file } of files) {
      const address = `/uploads${id ? `/${id}` : ""}?${new URLSearchParams({ name: path })}`;
      ({ id } = await withRetries(() =>
        upload(address, file, (share) => show?.((sent + share * file.size) / total)),
      ));
      sent += file.size;
    }
  } catch (error) {
    // If cleaning up fails too, the first error is still the one to report.
    if (id) await remove(`/uploads/${id}`).catch(() => {});
    throw error;
  } finally {
    removeEventListener("beforeunload", askFirst);
  }
  return { upload: id! };
}

export type SendFiles = (files: readonly PickedFile[], show?: (share: number) => void) => Promise<Source>;

/**
 * Gives `request` a function that uploads files. If it fails, what it uploaded is deleted, as no page would
 * show it.
 */
export async function withUploads<Answer>(request: (send: SendFiles) => Promise<Answer>): Promise<Answer> {
  const sent: string[] = [];
  try {
    return await request(async (files, show) => {
      const source = await sendFiles(files, show);
      sent.push(source.upload);
      return source;
    });
  } catch (error) {
    for (const id of sent) await remove(`/uploads/${id}`).catch(() => {});
    throw error;
  }
}
