import { anywhereIn, type Language, wordList } from "../language.ts";
import { oldStylePatches } from "./old-style-c.ts";

export const c: Language = {
  name: "c",
  aliases: ["ansi c", "gnu c", "gcc"],
  extensions: [".c", ".h"],
  signatures: [/^[ \t]*#[ \t]*include[ \t]*[<"][\w./\\+-]+[>"]/m],
  grammars: ["c"],
  patches: oldStylePatches,
  comments: ["comment"],
  keywords: wordList(`
    auto break case char const continue default do double else enum extern float for goto if inline int
    long register return short signed sizeof static struct switch typedef union unsigned void volatile
    while bool true false include define ifdef ifndef endif pragma restrict
  `),
  formatter: "clang-format",
  naming: {
    identifiers: ["identifier", "field_identifier", "type_identifier", "statement_identifier"],
    variables: anywhereIn(
      "declaration parameter_declaration field_declaration preproc_params enumerator_list",
    ),
    functions: { function_declarator: { before: "parameter_list" }, ...anywhereIn("type_definition") },
    macros: anywhereIn("preproc_def preproc_function_def"),
    patterns: {
      ...anywhereIn("pointer_declarator parenthesized_declarator"),
      init_declarator: { before: "=" },
      array_declarator: { before: "[" },
      enumerator: { before: "=" },
    },
    calls: anywhereIn("call_expression"),
    fixed: {},
    classes: ["field_declaration_list"],
    bodies: ["compound_statement", "parameter_list"],
    reserved: /^(main|NDEBUG|_[A-Z_].*)$/,
    unparsed: { type: "preproc_arg", names: /"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|\b([A-Za-z_]\w*)/g },
  },
  structure: {
    functions: ["function_definition"],
    parameters: ["parameter_list"],
    blocks: ["compound_statement"],
    loops: wordList("for_statement while_statement"),
    branches: ["if_statement"],
    updates: wordList("assignment_expression update_expression"),
    strings: wordList("string_literal char_literal system_lib_string"),
  },
};
