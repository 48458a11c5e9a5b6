import type { Dialect } from "./dialect.ts";

/** A programming language, as data. */
export interface Language {
  readonly name: string;
  /** The name as people write it. */
  readonly title: string;
  /** Other names that people give it, in lower case and without a version. Its extensions count too. */
  readonly aliases: readonly string[];
  /** In lower case, with the dot. */
  readonly extensions: readonly string[];
  /** Programs that a `#!` line names to run it, without a version. */
  readonly interpreters?: readonly string[];
  /** Lines that identify it in a file with no extension. */
  readonly signatures: readonly RegExp[];
  /** The language that it extends, and patterns that tell its files from those of that language. */
  readonly superset?: { readonly of: string; readonly marks: readonly RegExp[] };
  /** The npm package that holds the `grammars`. */
  readonly grammarPackage: string;
  /** Tree-sitter grammars, by the name of their `.wasm` file. A later one is tried where an earlier one fails. */
  readonly grammars: readonly string[];
  /** Returns, in order, the changes that let the grammar read valid code which it would otherwise misread. None may shorten the text. */
  readonly patches?: (text: string) => Patch[];
  /** The grammar's node types for comments. */
  readonly comments: readonly string[];
  /** The node types of a statement that is only a string, where such a string is documentation. */
  readonly docstring?: { readonly statement: string; readonly string: string };
  /** The reserved words. Stored models depend on this list, so it cannot change after a release. */
  readonly keywords: readonly string[];
  /** Missing where no formatter runs without the language's own toolchain. */
  readonly formatter?: FormatterName;
  readonly dialect: Dialect;
  readonly structure: NodeTypes;
  readonly naming: Naming;
  readonly metrics: MetricsTable;
  readonly advice: AdviceTable;
}

/** A kind of text that ductus can name but has no parser for. Without a dialect, it is read like Java. */
export type UnparsedLanguage = Pick<Language, "name" | "extensions" | "interpreters"> & {
  readonly dialect?: Dialect;
};

/** The grammar's node types for each role that a part of a program can have. Leave out what the language lacks. */
export interface NodeTypes {
  /** Functions and methods. */
  readonly functions: readonly string[];
  /** Functions without a name, which count as part of the function around them. */
  readonly lambdas?: readonly string[];
  /** A function's list of parameters. */
  readonly parameters: readonly string[];
  /** The body of a function, a loop or a branch. */
  readonly blocks: readonly string[];
  /** A function's body, where the grammar has a node for it that is not a block. */
  readonly functionBodies?: readonly string[];
  /** A block's statements, where the grammar gathers them in a node of their own. */
  readonly statementLists?: readonly string[];
  /** Loops whose heading comes before their body. */
  readonly loops: readonly string[];
  /** Loops whose test comes after their body. */
  readonly doLoops?: readonly string[];
  /** An `if`. */
  readonly branches: readonly string[];
  /** An `else if`, where the grammar has a node for it. */
  readonly elseIfs?: readonly string[];
  readonly switches: readonly string[];
  /** The cases of a switch that hold statements without a block around them. */
  readonly cases?: readonly string[];
  /** What catches an exception. */
  readonly handlers?: readonly string[];
  readonly ternaries?: readonly string[];
  /** Two operands with an operator between them. */
  readonly binaries: readonly string[];
  readonly calls: readonly string[];
  /** What gives a variable a new value. */
  readonly updates: readonly string[];
  readonly strings: readonly string[];
}

/** The node types that have any of the roles. */
export function typesOf({ structure }: Pick<Language, "structure">, ...roles: (keyof NodeTypes)[]): string[] {
  return roles.flatMap((role) => structure[role] ?? []);
}

/** What the metrics need to know beyond the language's `structure`. */
export interface MetricsTable {
  readonly nodes: MetricsNodes;
  /** The operators that the language has beyond those of C. */
  readonly operators: string;
  /** Words that are not operands, although the language's `keywords` lack them. */
  readonly words?: string;
  /** Operators that may skip their right side, besides `&&`, `||`, `and` and `or`. Each adds a path. */
  readonly shortCircuits?: readonly string[];
  /** A sticky pattern for the start of an arm that takes every remaining value. */
  readonly defaultArm?: RegExp;
  /** By node type, a keyword that adds a path where it stands directly in such a node. */
  readonly decidingKeywords?: Readonly<Record<string, string>>;
  /** Matches the start of a method that names its own receiver. The first group is that name. */
  readonly receiver?: RegExp;
  /** Statements may stand outside any function. */
  readonly hasScripts?: boolean;
  /** Sonar has two kinds of outer function that add no nesting to the functions in them. */
  readonly flatFunctions?: "decorators" | "namespaces";
}

/** Each is a list of node types, written as running text. */
export interface MetricsNodes {
  /** Measured as functions, although they are not ordinary ones: accessors, operators and the like. */
  readonly otherFunction?: string;
  /** A function that goes by its first keyword. */
  readonly initialiser?: string;
  /** A function that has no name of its own, and whose body may be an expression. */
  readonly arrowFunction?: string;
  /** The child of a function that names it. */
  readonly name: string;
  /** A keyword that names the function in which it stands, as `get` does. */
  readonly namingKeyword?: string;
  /** Gives a name to the nameless function that it holds. */
  readonly binding?: string;
  /** May take the place of a function's block. */
  readonly body?: string;
  /** Its functions are called through a receiver, never by their bare name. */
  readonly class?: string;
  /** Adds a path and no nesting. */
  readonly decision?: string;
  /** One choice of a switch. It adds a path unless it matches `defaultArm`. */
  readonly arm: string;
  /** Hard to follow if it is a `goto`, or if its second child is a `label`. */
  readonly jump?: string;
  readonly label?: string;
  /** Not a binary expression, but its operator may be a logical one. */
  readonly logical?: string;
  /** An `#if`, whose condition is settled before the program runs. */
  readonly directive?: string;
  /** Text that is not code, besides the `strings`. */
  readonly literal?: string;
  /** Code within a string. */
  readonly interpolation?: string;
  /** The children of an interpolation that are not code: its brackets and its format. */
  readonly interpolationMark?: string;
  /** Words that are keywords only where the grammar says so. */
  readonly softKeyword?: string;
  /** Counted as comments, besides the language's `comments`. */
  readonly comment?: string;
  /** May stand at the top of a script without being one of its statements. */
  readonly declaration?: string;
  /** Its last child decides whether it is a declaration, as in `export class A {}`. */
  readonly wrapper?: string;
  /** Holds tokens that the grammar leaves without structure. */
  readonly unstructured?: string;
}

/** What the rules for advice need to know beyond the language's `structure`. */
export interface AdviceTable {
  /**
   * What a condition may be. `boolean`: only true or false. `convertible`: other values too, but a function that
   * returns one gives true or false. `any`: any value, which stays what it is when it is returned.
   */
  readonly conditions: "boolean" | "convertible" | "any";
  /** Declarations state no types. */
  readonly isUntyped?: boolean;
  /** The grammar puts an expression straight into a block, with no statement around it. */
  readonly hasBareStatements?: boolean;
  /** How `&&` and `!` are written, if not so. */
  readonly and?: string;
  readonly not?: string;
  /** Node types that always leave their block, besides `return`, `break`, `continue`, `throw`, `raise` and `goto`. */
  readonly otherJumps?: readonly string[];
  /** Matches a line of a comment that is code, although it does not end as a line of C does. */
  readonly codeLine?: RegExp;
  /** Matches a line of a comment that is never code in this language. */
  readonly notCodeLine?: RegExp;
  /** Matches a statement that prints to standard error, although its name does not say so. */
  readonly printsToErrors?: RegExp;
  /** Without it, unused names are found only in a language that has an analysis of its own. */
  readonly unused?: UnusedTable;
}

/** How to find names that are declared and never mentioned again. */
export interface UnusedTable {
  /** Node types that declare a variable or a field, and start with its name. */
  readonly variables: readonly string[];
  /** Statements whose variables may be in scope outside their block. */
  readonly functionScoped?: readonly string[];
  /** Declarations of a class's fields. */
  readonly fields?: readonly string[];
  readonly imports?: {
    readonly type: string;
    /** An import names a package by its quoted path. */
    readonly byPath?: boolean;
    /** Matches imported names that may be used without being written. */
    readonly implicit?: RegExp;
  };
  readonly privacy: Privacy;
  /** Node types that make an item public, where they stand in it or just before it. */
  readonly exportMarks?: readonly string[];
  /** Matches a file that includes others, which can then use all its names. */
  readonly includesFiles?: RegExp;
}

/** How to tell that no other file can use a function or a field. */
export type Privacy =
  /** It is `private`, neither it nor its class has one of the `marks`, and the file does not match `unless`. */
  | {
      readonly by: "modifier";
      readonly marks: readonly string[];
      readonly classes: readonly string[];
      readonly unless?: RegExp;
    }
  /** It is a top-level node of the type `function`, in a file that matches `main`. */
  | { readonly by: "program"; readonly function: string; readonly main: RegExp }
  /** It is in a module that does not export it. */
  | { readonly by: "module" };

export type FormatterName = "clang-format" | "ruff" | "gofmt";

/** The children of a node that come after or before a child of one of these types. With neither, all of them. */
export interface ChildRange {
  readonly after?: string;
  readonly before?: string;
  /** Only a name that this token follows, for a node in which the token is optional. */
  readonly justBefore?: string;
}

export type ChildRanges = Readonly<Record<string, ChildRange>>;

/** Where a language declares and uses names, by the grammar's node types. */
export interface Naming {
  readonly identifiers: readonly string[];
  /** Where a variable is declared. */
  readonly variables: ChildRanges;
  /** Where a function or a type is declared. */
  readonly functions: ChildRanges;
  /** Where a macro is defined. It replaces a word wherever it stands, even after a dot. */
  readonly macros?: ChildRanges;
  /** What may wrap a declared name, as `*p` and `(a, b)` do. */
  readonly patterns: ChildRanges;
  /** Where a name is called. */
  readonly calls: ChildRanges;
  /** Where a name is tied to something outside the file, or to a label. */
  readonly fixed: ChildRanges;
  /** What is declared in one of `classes`, and in none of `bodies` within it, is a member. */
  readonly classes: readonly string[];
  readonly bodies: readonly string[];
  /** Node types in which `->` leads to a body or a type, and not to a member. */
  readonly arrows?: readonly string[];
  /** Names that the language or its library looks for. */
  readonly reserved: RegExp;
  /** Text that the grammar leaves whole, and the names in it: the pattern's first group, which ends its match. */
  readonly unparsed?: { readonly type: string; readonly names: RegExp };
}

/** Ranges that hold every child of these node types. */
export function anywhereIn(types: string | readonly string[]): ChildRanges {
  return Object.fromEntries((typeof types === "string" ? wordList(types) : types).map((type) => [type, {}]));
}

/** Lets a long list of words be written as running text. */
export function wordList(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

export function wordSet(text: string): ReadonlySet<string> {
  return new Set(wordList(text));
}

/** Text that the grammar is shown at `start`, in place of the characters up to `end`. */
export interface Patch {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}
