export interface TreeFile {
  /** From the top of the repository. */
  readonly path: string;
  /** As git writes it: 100644, 100755, 120000 for a link, 160000 for a submodule. */
  readonly mode: string;
  readonly blob: string;
  readonly size: number;
}

/** The author of a commit's lines, or why they have none. The reason completes the phrase "lines from". */
export type Credit =
  | { readonly author: string; readonly email?: string; readonly seconds: number }
  | { readonly nobody: string };

/** Lines that one commit wrote. The first of a file is 0. */
export interface BlameRange {
  readonly start: number;
  readonly count: number;
  readonly credit: Credit;
}

/** One commit of a repository, on this machine or behind an API. Its methods may throw `Unavailable`. */
export interface Repository {
  /** The task of its records. */
  readonly name: string;
  /** What its paths start with in the ledger. */
  readonly shown: string;
  readonly commit: string;
  readonly files: readonly TreeFile[];
  /** Where only one folder is wanted, its path and a slash. */
  readonly folder?: string;
  read(file: TreeFile): Promise<Uint8Array>;
  /** The ranges may come in any order. */
  blame(file: TreeFile): Promise<BlameRange[]>;
  close?(): void;
}

export function isRegular({ mode }: TreeFile): boolean {
  return mode.startsWith("100");
}
