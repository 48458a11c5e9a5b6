import { type Dialect, HASH_COMMENTS, SLASH_COMMENTS } from "../dialect.ts";
import { wordList } from "../language.ts";

export interface OtherLanguage {
  readonly name: string;
  readonly extensions: readonly string[];
  readonly aliases: readonly string[];
  readonly dialect: Dialect;
}

function other(name: string, extensions: string, dialect: Dialect, aliases: string = ""): OtherLanguage {
  return { name, extensions: wordList(extensions), aliases: wordList(aliases), dialect };
}

/** The dialect of a language in which an apostrophe may stand alone, as in `x'`. */
function marks(lineComments: string, ...blockComments: [opener: string, closer: string][]): Dialect {
  return { lineComments: wordList(lineComments), blockComments, loneApostrophes: true };
}

const LISP: Dialect = marks(";", ["#|", "|#"]);
const ML: Dialect = marks("", ["(*", "*)"]);

/**
 * Languages whose extensions tell code from data in a course. A corpus reads their files as "text", which is the
 * name that stored models know them by. Where two share an extension, the first is the likelier.
 */
export const otherLanguages: readonly OtherLanguage[] = [
  other("ada", ".adb .ads", marks("--")),
  other("arduino", ".ino", SLASH_COMMENTS),
  other(
    "assembly",
    ".s .asm .nasm",
    marks("; # //", ["/*", "*/"]),
    "assembler arm masm mips riscv risc-v x86",
  ),
  other("clojure", ".clj", marks(";")),
  other("cobol", ".cob .cbl", { lineComments: ["*>"] }),
  other("cuda", ".cu", SLASH_COMMENTS),
  other("elixir", ".ex .exs", HASH_COMMENTS),
  other("elm", ".elm", marks("--", ["{-", "-}"])),
  other("erlang", ".erl", { lineComments: ["%"] }),
  other("fortran", ".f90 .f95 .f03 .f77 .f", { lineComments: ["!"] }),
  other("fsharp", ".fs .fsx", marks("//", ["(*", "*)"]), "f#"),
  other("groovy", ".groovy", SLASH_COMMENTS),
  other("hdl", ".hdl", SLASH_COMMENTS),
  other("jack", ".jack", SLASH_COMMENTS),
  other("julia", ".jl", marks("#", ["#=", "=#"])),
  other("lisp", ".lisp", LISP),
  other("matlab", ".m", marks("%", ["%{", "%}"]), "octave"),
  other("nim", ".nim", marks("#", ["#[", "]#"])),
  other("objective-c", ".m", SLASH_COMMENTS, "objc"),
  other("ocaml", ".ml .mli", ML),
  other("powershell", ".ps1", { ...HASH_COMMENTS, blockComments: [["<#", "#>"]] }),
  other("processing", ".pde", SLASH_COMMENTS),
  other("prolog", ".pl", { ...SLASH_COMMENTS, lineComments: ["%"] }),
  other("racket", ".rkt", LISP),
  other("sas", ".sas", { ...SLASH_COMMENTS, lineComments: [] }),
  other("scheme", ".scm", LISP),
  other("sml", ".sml", ML),
  other("stata", ".do .ado", marks("//", ["/*", "*/"])),
  other("verilog", ".v .sv", marks("//", ["/*", "*/"]), "systemverilog"),
  other("coq", ".v", ML, "rocq"),
  other("vhdl", ".vhd .vhdl", marks("--", ["/*", "*/"])),
  other("visual-basic", ".vb", { lineComments: ["'"] }),
  other("vue", ".vue", SLASH_COMMENTS),
  other("zig", ".zig", marks("//")),
];

/** These count as documents or build files, unless `--language` asks for them. */
export const otherFormats: readonly OtherLanguage[] = [
  other("latex", ".tex", marks("%")),
  other("make", ".mk", HASH_COMMENTS, "makefile"),
];
