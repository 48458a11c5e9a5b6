import { SLASH_COMMENTS } from "../dialect.ts";
import { anywhereIn, type Language, type NodeTypes, wordList } from "../language.ts";
import { oldStylePatches } from "./old-style-c.ts";

const structure: NodeTypes = {
  functions: ["function_definition"],
  parameters: ["parameter_list"],
  blocks: ["compound_statement"],
  loops: wordList("for_statement while_statement"),
  doLoops: ["do_statement"],
  branches: ["if_statement"],
  switches: ["switch_statement"],
  cases: ["case_statement"],
  ternaries: ["conditional_expression"],
  binaries: ["binary_expression"],
  calls: ["call_expression"],
  updates: wordList("assignment_expression update_expression"),
  strings: wordList("string_literal char_literal system_lib_string"),
};

export const c: Language = {
  name: "c",
  title: "C",
  aliases: ["ansi c", "gnu c", "gcc"],
  extensions: [".c", ".h"],
  signatures: [/^[ \t]*#[ \t]*include[ \t]*[<"][\w./\\+-]+[>"]/m],
  grammarPackage: "tree-sitter-c",
  grammars: ["c"],
  patches: oldStylePatches,
  comments: ["comment"],
  keywords: wordList(`
    auto break case char const continue default do double else enum extern float for goto if inline int
    long register return short signed sizeof static struct switch typedef union unsigned void volatile
    while bool true false include define ifdef ifndef endif pragma restrict
  `),
  formatter: "clang-format",
  dialect: { ...SLASH_COMMENTS, preprocessed: true },
  structure,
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
    calls: anywhereIn(structure.calls),
    fixed: {},
    classes: ["field_declaration_list"],
    bodies: [...structure.blocks, ...structure.parameters],
    reserved: /^(main|NDEBUG|_[A-Z_].*)$/,
    unparsed: { type: "preproc_arg", names: /"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|\b([A-Za-z_]\w*)/g },
  },
  metrics: {
    nodes: {
      name: "function_declarator",
      binding: "init_declarator assignment_expression",
      arm: "case_statement",
      jump: "goto_statement",
      directive: "preproc_if preproc_elif",
    },
    operators: "...",
    words: "std cin cout endl _Bool _Complex _Atomic _Generic _Noreturn _Static_assert _Thread_local",
    defaultArm: /default\b/y,
  },
  advice: { conditions: "any" },
};
