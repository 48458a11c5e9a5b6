import type { Language } from "../../syntax/language.ts";

/** What counting habits needs to know of a language, where it differs from Java. */
export interface Dialect {
  /** Blocks are marked by a colon and indentation, and comments by `#`. */
  readonly indented?: boolean;
  /** Every body has braces, so they are no choice. */
  readonly alwaysBraced?: boolean;
  /** Single and double quotes mean the same. */
  readonly eitherQuote?: boolean;
  readonly backticks?: "raw" | "escaped";
  /** An apostrophe may start a lifetime, and a string may run over lines. */
  readonly lifetimes?: boolean;
  readonly hasIncludes?: boolean;
}

const dialects: Readonly<Record<string, Dialect>> = {
  c: { hasIncludes: true },
  cpp: { hasIncludes: true },
  go: { alwaysBraced: true, backticks: "raw" },
  javascript: { eitherQuote: true, backticks: "escaped" },
  python: { indented: true, eitherQuote: true },
  rust: { alwaysBraced: true, lifetimes: true },
  typescript: { eitherQuote: true, backticks: "escaped" },
};

export function dialectOf({ name }: Language): Dialect {
  return dialects[name] ?? {};
}
