import type { Chunks } from "./chunks.ts";

export interface FileEntry {
  /** The names that lead to it within its folder or archive. */
  readonly segments: readonly string[];
  readonly size: number;
  /** Set where the file lies on disk and can be read in any order. */
  readonly diskPath?: string | Buffer;
  /** Can be called once, and only until the next entry is asked for. */
  chunks(): Chunks;
}

export interface SkippedEntry {
  readonly segments: readonly string[];
  readonly reason: string;
}

/** An empty folder always has this entry. Other folders may not. */
export interface FolderEntry {
  readonly segments: readonly string[];
  readonly isFolder: true;
}

/** One member of a folder or archive. */
export type TreeEntry = FileEntry | SkippedEntry | FolderEntry;

export const EMPTY_REASON: string = "holds no files";
export const LINK_REASON: string = "a link, which is not followed; put the file itself there";
export const SPECIAL_FILE_REASON: string = "not a regular file";

/** Whether the operating system refused, rather than the content being at fault. */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

export function unreadableReason(error: unknown): string {
  if (!isSystemError(error)) throw error;
  return `could not be read (${error.code === "EACCES" ? "permission denied" : error.code})`;
}
