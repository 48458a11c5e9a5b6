import { anywhereIn, type Language, type NodeTypes, wordList } from "../language.ts";
import { c } from "./c.ts";

const structure: NodeTypes = {
  ...c.structure,
  lambdas: ["lambda_expression"],
  loops: [...c.structure.loops, "for_range_loop"],
  handlers: ["catch_clause"],
  strings: [...c.structure.strings, "raw_string_literal"],
};

export const cpp: Language = {
  name: "cpp",
  title: "C++",
  aliases: ["cplusplus", "c plus plus", "gnu c++", "ms c++", "g++", "clang++"],
  extensions: [".cpp", ".cc", ".cxx", ".c++", ".hpp", ".hh", ".hxx", ".h++", ".h"],
  signatures: [/^[ \t]*using namespace std[ \t]*;/m],
  superset: {
    of: "c",
    marks: [
      /^[ \t]*#[ \t]*include[ \t]*[<"](\w+>|bits\/|[\w/]+\.hpp)/m,
      /^[ \t]*(using namespace\b|template[ \t]*<|(public|private|protected):)/m,
      /^[ \t]*(class|namespace) \w+\s*([{;]|: ?(public|private|protected)\b)/m,
      /\bstd::\w/,
    ],
  },
  grammarPackage: "tree-sitter-cpp",
  grammars: ["cpp"],
  comments: ["comment"],
  keywords: [
    ...c.keywords.filter((word) => word !== "restrict"),
    ...wordList(`
      alignas alignof and asm catch class const_cast constexpr decltype delete dynamic_cast explicit friend
      mutable namespace new noexcept not nullptr operator or private protected public reinterpret_cast
      static_assert static_cast template this throw try typeid typename using virtual xor
    `),
  ],
  formatter: "clang-format",
  dialect: c.dialect,
  structure,
  naming: {
    ...c.naming,
    identifiers: [...c.naming.identifiers, "namespace_identifier"],
    variables: {
      ...c.naming.variables,
      optional_parameter_declaration: { before: "=" },
      for_range_loop: { before: ":" },
    },
    functions: { ...c.naming.functions, alias_declaration: { before: "=" } },
    patterns: { ...c.naming.patterns, ...anywhereIn("reference_declarator structured_binding_declarator") },
    calls: { ...c.naming.calls, ...anywhereIn("template_type template_function") },
    fixed: anywhereIn("using_declaration"),
    classes: ["field_declaration_list", "namespace_definition"],
    arrows: ["trailing_return_type"],
    reserved: /^(main|NDEBUG|begin|end|what|_[A-Z_].*)$/,
  },
  metrics: {
    ...c.metrics,
    nodes: {
      ...c.metrics.nodes,
      name: `${c.metrics.nodes.name} operator_cast`,
      body: "try_statement",
      logical: "fold_expression",
    },
    operators: "... <=> ->* .*",
    words: `std cin cout endl and_eq bitand bitor char8_t char16_t char32_t co_await co_return co_yield compl
      concept consteval constinit export not_eq or_eq requires thread_local wchar_t xor_eq`,
  },
  advice: { conditions: "convertible" },
};
