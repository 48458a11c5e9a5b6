import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError } from "../../../core/errors.ts";
import type { Progress } from "../../../core/runtime.ts";
import { describeFailure } from "../../store/failure.ts";

const HUB = "https://huggingface.co";
const OR_A_FOLDER = "or give a folder that holds the model";

/** `owner/model`. Neither part can be `.` or `..`, so it is safe as a path. */
export function isHubName(name: string): boolean {
  return /^\w[\w.-]*\/\w[\w.-]*$/.test(name);
}

function refusal(name: string, file: string, status: number): InputError {
  if ([401, 403, 404].includes(status)) {
    return new InputError([
      `${name} is not a folder here, and the hub offers no ${file} under that name (HTTP ${status}).`,
      `Check the name, set HF_TOKEN if the model is private, ${OR_A_FOLDER}.`,
    ]);
  }
  return new InputError([
    `Cannot download ${file} of ${name}: the hub answered HTTP ${status}.`,
    `Try again later, ${OR_A_FOLDER}.`,
  ]);
}

/** The file appears whole or not at all. The variables are those of the hub's own clients. */
export async function download(name: string, file: string, path: string, progress: Progress): Promise<void> {
  const { HF_ENDPOINT, HF_TOKEN, HF_HUB_OFFLINE = "" } = process.env;
  if (/^(1|on|yes|true)$/i.test(HF_HUB_OFFLINE)) {
    throw new InputError([
      `${file} of ${name} has not been downloaded, and HF_HUB_OFFLINE is set.`,
      `Unset it, ${OR_A_FOLDER}.`,
    ]);
  }
  const token = HF_TOKEN?.trim();
  // An invalid header would be quoted in the error.
  if (token && !/^[!-~]+$/.test(token))
    throw new InputError("HF_TOKEN holds characters that no token has.\nSet it again, or unset it.");
  const partial = `${path}.${randomUUID()}.partial`;
  try {
    const response = await fetch(`${(HF_ENDPOINT || HUB).replace(/\/+$/, "")}/${name}/resolve/main/${file}`, {
      headers: { "accept-encoding": "identity", ...(token && { authorization: `Bearer ${token}` }) },
    });
    if (!response.ok) {
      await response.body?.cancel();
      throw refusal(name, file, response.status);
    }
    if (response.headers.get("content-type")?.startsWith("text/html")) {
      await response.body?.cancel();
      throw new Error("the answer is a web page, perhaps a network's sign-in");
    }
    const size = Number(response.headers.get("content-length"));
    const advance = progress(`Downloading ${file}`, size || 1);
    await mkdir(dirname(path), { recursive: true });
    await pipeline(async function* () {
      for await (const piece of response.body as unknown as AsyncIterable<Uint8Array>) {
        if (size) advance(piece.length);
        yield piece;
      }
    }, createWriteStream(partial));
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    const known = describeFailure(error, `Cannot write ${path}`, "Make room, or set XDG_CACHE_HOME.");
    if (known instanceof InputError) throw known;
    const { message, cause } = error as Error;
    throw new InputError([
      `Cannot download ${file} of ${name}: ${(cause as Error | undefined)?.message || message}.`,
      `Check the connection, ${OR_A_FOLDER}.`,
    ]);
  }
}
