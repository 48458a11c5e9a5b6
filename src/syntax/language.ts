/** A programming language, as data. */
export interface Language {
  readonly name: string;
  /** Other names that people give it, in lower case and without a version. Its extensions count too. */
  readonly aliases: readonly string[];
  /** In lower case, with the dot. */
  readonly extensions: readonly string[];
  /** Programs that a `#!` line names to run it, without a version. */
  readonly interpreters?: readonly string[];
  /** Lines that give it away in a file with no extension. */
  readonly signatures: readonly RegExp[];
  /** The language that it grew out of, whose files it can pass for, and the marks that tell it from that one. */
  readonly superset?: { readonly of: string; readonly marks: readonly RegExp[] };
  /** Tree-sitter grammars, by the name of their `.wasm` file. A later one is tried where an earlier one fails. */
  readonly grammars: readonly string[];
  /** In order, the changes that let the grammar read sound code which it would misread. */
  readonly patches?: (text: string) => Patch[];
  /** The grammar's node types for comments. */
  readonly comments: readonly string[];
  /** The node types of a statement that is only a string, where such a string is documentation. */
  readonly docstring?: { readonly statement: string; readonly string: string };
  readonly keywords: readonly string[];
  /** Missing where no formatter runs without the language's own toolchain. */
  readonly formatter?: FormatterName;
  readonly naming: Naming;
  readonly structure: Structure;
}

/** The grammar's node types for the parts of a program that a reader would point at. */
export interface Structure {
  /** Functions and methods with a body. */
  readonly functions: readonly string[];
  readonly parameters: readonly string[];
  /** The body of a function, a loop or a branch. */
  readonly blocks: readonly string[];
  readonly loops: readonly string[];
  readonly branches: readonly string[];
  /** What gives a variable a new value. */
  readonly updates: readonly string[];
  readonly strings: readonly string[];
}

export type FormatterName = "clang-format" | "ruff" | "gofmt";

/** Which children of a node are meant: all, unless a child marks where they start or end. Each is a list of types. */
export interface Place {
  readonly after?: string;
  readonly before?: string;
}

export type Places = Readonly<Record<string, Place>>;

/** Where a language declares and uses names, by the grammar's node types. */
export interface Naming {
  readonly identifiers: readonly string[];
  readonly variables: Places;
  readonly functions: Places;
  /** Macros. They replace a word wherever it stands, even after a dot. */
  readonly macros?: Places;
  /** What may wrap a declared name, as `*p` and `(a, b)` do. */
  readonly patterns: Places;
  readonly calls: Places;
  /** Where a name is tied to something outside the file, or to a label. */
  readonly fixed: Places;
  /** What is declared in one of `classes`, and in none of `bodies` within it, is a member. */
  readonly classes: readonly string[];
  readonly bodies: readonly string[];
  /** Names that the language or its library looks for. */
  readonly reserved: RegExp;
  /** Text that the grammar leaves whole, and the names in it: the pattern's first group, which ends its match. */
  readonly unparsed?: { readonly type: string; readonly names: RegExp };
}

/** Places that take in every child. */
export function anywhereIn(types: string): Places {
  return Object.fromEntries(wordList(types).map((type) => [type, {}]));
}

/** Lets a long list of words be written as running text. */
export function wordList(text: string): string[] {
  return text.trim().split(/\s+/);
}

export function wordSet(text: string): ReadonlySet<string> {
  return new Set(wordList(text));
}

/** Text that the grammar is shown at `start`, in place of the `hides` characters there. It is never shorter than they are. */
export interface Patch {
  readonly start: number;
  readonly hides: number;
  readonly text: string;
}
