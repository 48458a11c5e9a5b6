import { wordList } from "../../../syntax/language.ts";

/** A place in a program that can be asked about. */
export type CodeElement = { readonly line: number } & (
  | {
      readonly kind: "function";
      readonly name: string;
      readonly parameters: readonly Parameter[];
      readonly body: string;
    }
  | { readonly kind: "variable"; readonly name: string; readonly uses: number }
  /** `code` is the heading of a loop or a branch, or the whole of an update. */
  | { readonly kind: "loop" | "branch" | "update"; readonly code: string }
  /** A keyword, or something called that the file does not define. */
  | { readonly kind: "construct" | "call"; readonly name: string }
);

export interface Parameter {
  readonly name: string;
  /** The parameter as written, with its type if it has one. */
  readonly declaration: string;
}

/** Keywords that a program can do without, so that using one is a choice. */
export const CONSTRUCTS: ReadonlySet<string> = new Set(
  wordList(`
  switch do goto continue break typedef struct enum union sizeof static extern template constexpr operator virtual
  try finally throw throws raise assert lambda yield with global nonlocal del async await instanceof typeof interface
  extends implements synchronized record defer go select chan match impl trait dyn unsafe move foreach delegate
`),
);
