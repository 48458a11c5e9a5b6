import { wordList } from "../language.ts";

export interface OtherLanguage {
  readonly name: string;
  readonly extensions: readonly string[];
  readonly aliases: readonly string[];
}

function other(name: string, extensions: string, aliases?: string): OtherLanguage {
  return { name, extensions: wordList(extensions), aliases: aliases ? wordList(aliases) : [] };
}

/**
 * Languages whose extensions tell code from data in a course. A corpus reads their files as "text", which is the
 * name that stored models know them by. Where two share an extension, the first is the likelier.
 */
export const otherLanguages: readonly OtherLanguage[] = [
  other("ada", ".adb .ads"),
  other("arduino", ".ino"),
  other("assembly", ".s .asm .nasm", "assembler arm masm mips riscv risc-v x86"),
  other("clojure", ".clj"),
  other("cobol", ".cob .cbl"),
  other("cuda", ".cu"),
  other("elixir", ".ex .exs"),
  other("elm", ".elm"),
  other("erlang", ".erl"),
  other("fortran", ".f90 .f95 .f03 .f77 .f"),
  other("fsharp", ".fs .fsx", "f#"),
  other("groovy", ".groovy"),
  other("hdl", ".hdl"),
  other("jack", ".jack"),
  other("julia", ".jl"),
  other("lisp", ".lisp"),
  other("matlab", ".m", "octave"),
  other("nim", ".nim"),
  other("objective-c", ".m", "objc"),
  other("ocaml", ".ml .mli"),
  other("powershell", ".ps1"),
  other("processing", ".pde"),
  other("prolog", ".pl"),
  other("racket", ".rkt"),
  other("sas", ".sas"),
  other("scheme", ".scm"),
  other("sml", ".sml"),
  other("stata", ".do .ado"),
  other("verilog", ".v .sv", "systemverilog"),
  other("coq", ".v", "rocq"),
  other("vhdl", ".vhd .vhdl"),
  other("visual-basic", ".vb"),
  other("vue", ".vue"),
  other("zig", ".zig"),
];

/** Formats that are documents or build files, unless they are asked for. */
export const otherFormats: readonly OtherLanguage[] = [
  other("latex", ".tex"),
  other("make", ".mk", "makefile"),
];
