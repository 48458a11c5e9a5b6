import { accessSync, constants, readFileSync, realpathSync, statSync } from "node:fs";
import { InputError } from "../../../core/errors.ts";
import { decodeSaved, decodeText, encodeSaved, type SavedText } from "../../../platform/intake/text.ts";
import { isSystemError, unreadableReason } from "../../../platform/intake/tree/entry.ts";
import { describeFailure } from "../../../platform/store/failure.ts";
import { replaceFile } from "../../../platform/store/output.ts";

/** A user's file that may be replaced. */
export interface SourceFile extends SavedText {
  /** With every link followed. */
  readonly realPath: string;
}

const LOSSY = "it has bytes that are neither UTF-8 nor UTF-16, which a rewrite would lose; save it as UTF-8";
const CHANGED = "it has changed since it was read; run the command again";
const ANYONE_WRITES = 0o222;

/** The file that `source` was read from, exactly as it is saved, or else why it must be left alone. */
export function openSourceFile(path: string, source: string): SourceFile | string {
  try {
    const bytes = readFileSync(path);
    if (decodeText(bytes) !== source) return CHANGED;
    const saved = decodeSaved(bytes);
    return saved ? { ...saved, realPath: realpathSync(path) } : LOSSY;
  } catch (error) {
    return `it ${unreadableReason(error)}`;
  }
}

/** Keeps the encoding, mode and owner. Gives the reason, where the file is left as it was. */
export async function replaceSourceFile(file: SourceFile, text: string): Promise<string | undefined> {
  const { realPath, encoding } = file;
  try {
    const { mode, nlink } = statSync(realPath);
    // The system lets a read-only file be replaced, and lets the superuser write to it, so the mode is checked here.
    if ((mode & ANYONE_WRITES) === 0) return "it is read-only";
    if (nlink > 1) return "it has hard links, which would keep the old text";
    accessSync(realPath, constants.W_OK);
    await replaceFile(realPath, encodeSaved({ text, encoding }), {
      confirm(): void {
        if (!readFileSync(realPath).equals(encodeSaved(file))) throw new InputError(CHANGED);
      },
    });
    return undefined;
  } catch (error) {
    const failure = isSystemError(error) ? describeFailure(error, "the system refused", "") : error;
    if (!(failure instanceof InputError)) throw failure;
    return failure.lines[0]!.replace(/\.$/, "");
  }
}
