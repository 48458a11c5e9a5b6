import { sum } from "../../src/core/lists.ts";
import type { Source, Upload } from "../../src/server/contract/common.ts";
import type { Picked } from "../state/picked.ts";
import { ApiError, remove, upload } from "./client.ts";

const PAUSE_MS = 1000;

export function bytesOf(files: readonly Picked[]): number {
  return sum(files.map(({ file }) => file.size));
}

/** A folder of small files can outrun the server's limit on the rate of requests. */
async function patiently(send: () => Promise<Upload>): Promise<Upload> {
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
  files: readonly Picked[],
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
      ({ id } = await patiently(() =>
        upload(address, file, (share) => show?.((sent + share * file.size) / total)),
      ));
      sent += file.size;
    }
  } catch (error) {
    // The first failure is the one to tell of.
    if (id) await remove(`/uploads/${id}`).catch(() => {});
    throw error;
  } finally {
    removeEventListener("beforeunload", askFirst);
  }
  return { upload: id! };
}

export type SendFiles = (files: readonly Picked[], show?: (share: number) => void) => Promise<Source>;

/** Lends `request` the means to upload. If it fails, what it uploaded is deleted, as no page would show it. */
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
