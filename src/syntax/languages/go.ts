import { SLASH_COMMENTS } from "../dialect.ts";
import { anywhereIn, type Language, type NodeTypes, wordList } from "../language.ts";

const structure: NodeTypes = {
  functions: wordList("function_declaration method_declaration"),
  lambdas: ["func_literal"],
  parameters: ["parameter_list"],
  blocks: ["block"],
  statementLists: ["statement_list"],
  loops: ["for_statement"],
  branches: ["if_statement"],
  switches: wordList("expression_switch_statement type_switch_statement select_statement"),
  binaries: ["binary_expression"],
  calls: ["call_expression"],
  updates: wordList("assignment_statement inc_statement dec_statement"),
  strings: wordList("interpreted_string_literal raw_string_literal rune_literal"),
};

export const go: Language = {
  name: "go",
  title: "Go",
  aliases: ["golang"],
  extensions: [".go"],
  signatures: [/^package \w+\n\s*(import [("]|func )/m],
  grammarPackage: "tree-sitter-go",
  grammars: ["go"],
  comments: ["comment"],
  keywords: wordList(`
    break case chan const continue default defer else fallthrough false for func go goto if import
    interface map nil package range return select struct switch true type var
  `),
  formatter: "gofmt",
  dialect: { ...SLASH_COMMENTS, alwaysBraced: true, backticks: "raw" },
  structure,
  naming: {
    identifiers: ["identifier"],
    variables: {
      ...anywhereIn("parameter_declaration variadic_parameter_declaration"),
      var_spec: { before: "=" },
      const_spec: { before: "=" },
      short_var_declaration: { before: ":=" },
      range_clause: { before: "range" },
    },
    functions: anywhereIn("function_declaration"),
    patterns: anywhereIn("expression_list"),
    calls: anywhereIn(structure.calls),
    fixed: { keyed_element: { before: ":" }, ...anywhereIn("package_identifier") },
    classes: [],
    bodies: [],
    reserved: /^(main|init|_)$/,
  },
  metrics: {
    nodes: {
      name: "identifier field_identifier",
      binding: "var_spec",
      class: "method_declaration",
      arm: "expression_case type_case communication_case",
      jump: "goto_statement break_statement continue_statement",
      label: "label_name",
    },
    operators: ":= <- &^ &^= ...",
    receiver: /^func ?\((\w+) /,
  },
  advice: {
    conditions: "boolean",
    codeLine: /^\w+ := /,
    // Such lines are C for cgo to compile.
    notCodeLine: /^#|;$/,
    printsToErrors: /^println\(/,
    unused: {
      variables: wordList("short_var_declaration var_spec"),
      // A `:=` may reuse a name, so the whole function is searched.
      functionScoped: wordList("short_var_declaration var_declaration"),
      imports: { type: "import_spec", byPath: true },
      privacy: { by: "program", function: "function_declaration", main: /^func main\(/m },
    },
  },
};
