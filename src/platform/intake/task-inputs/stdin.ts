import { createReadStream } from "node:fs";
import { InputError } from "../../../core/errors.ts";
import { limits } from "../../../core/limits.ts";
import { decodeText } from "../text.ts";
import { concatenate } from "../tree/chunks.ts";
import { unreadableReason } from "../tree/entry.ts";
import { OVERSIZE } from "./records.ts";

/** One input for every program: a file, a pipe, or "-" for ductus's own standard input. */
export async function readStdin(path: string): Promise<string> {
  async function* limited(): AsyncGenerator<Uint8Array> {
    let size = 0;
    for await (const chunk of path === "-" || path === "/dev/stdin"
      ? process.stdin
      : createReadStream(path)) {
      size += chunk.length;
      if (size > limits.inputSize)
        throw new InputError(`--stdin: ${path} is ${OVERSIZE}.\nGive a smaller one.`);
      yield chunk;
    }
  }
  try {
    return decodeText(await concatenate(limited()));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT")
      throw new InputError(`--stdin: ${path}: no such file.\nCheck the path and the working directory.`);
    if (code === "EISDIR")
      throw new InputError(`--stdin: ${path} is a folder.\nGive a file, or give the folder with --inputs.`);
    throw new InputError(`--stdin: ${path} ${unreadableReason(error)}.\nCheck the path and its permissions.`);
  }
}
