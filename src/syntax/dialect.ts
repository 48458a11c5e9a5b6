/** How a language writes comments, strings and blocks. It is enough to cut a text into lexemes without a parse. */
export interface Dialect {
  /** The marks that start a comment which runs to the end of its line. */
  readonly lineComments: readonly string[];
  /** The marks that open and close a comment. */
  readonly blockComments?: readonly (readonly [opener: string, closer: string])[];
  /** Blocks are marked by a colon and indentation, and a string that stands alone is a comment. */
  readonly indented?: boolean;
  /** Every body has braces, so the author has no choice about them. */
  readonly alwaysBraced?: boolean;
  /** A line break ends a statement. */
  readonly omitsSemicolons?: boolean;
  /** Single and double quotes mean the same. */
  readonly eitherQuote?: boolean;
  /** Backticks enclose a string, in which a backslash is plain text or an escape. */
  readonly backticks?: "raw" | "escaped";
  /** An apostrophe encloses one character at most. Otherwise it stands alone, as in `&'a T` or `x'`. */
  readonly loneApostrophes?: boolean;
  /** An ordinary string may run over several lines. */
  readonly multilineStrings?: boolean;
  /** A raw string is written `r#"…"#`. */
  readonly hashedStrings?: boolean;
  /** It has C's preprocessor, raw strings and digit separators. */
  readonly preprocessed?: boolean;
}

/** Most languages with braces write their comments and strings like this. */
export const SLASH_COMMENTS: Dialect = { lineComments: ["//"], blockComments: [["/*", "*/"]] };

/** Most scripting languages write their comments like this. */
export const HASH_COMMENTS: Dialect = { lineComments: ["#"] };

export const MARKUP_COMMENTS: Dialect = { lineComments: [], blockComments: [["<!--", "-->"]] };
