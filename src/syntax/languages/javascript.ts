import { SLASH_COMMENTS } from "../dialect.ts";
import { anywhereIn, type Language, type NodeTypes, wordList } from "../language.ts";

const structure: NodeTypes = {
  functions: wordList(
    "function_declaration generator_function_declaration function_expression method_definition arrow_function",
  ),
  parameters: ["formal_parameters"],
  blocks: ["statement_block"],
  loops: wordList("for_statement for_in_statement while_statement"),
  doLoops: ["do_statement"],
  branches: ["if_statement"],
  switches: ["switch_statement"],
  cases: wordList("switch_case switch_default"),
  handlers: ["catch_clause"],
  ternaries: ["ternary_expression"],
  binaries: ["binary_expression"],
  calls: ["call_expression"],
  updates: wordList("assignment_expression augmented_assignment_expression update_expression"),
  strings: wordList("string template_string regex"),
};

export const javascript: Language = {
  name: "javascript",
  title: "JavaScript",
  aliases: ["node", "nodejs", "node.js", "ecmascript"],
  extensions: [".js", ".mjs", ".cjs", ".jsx"],
  interpreters: ["node", "nodejs"],
  signatures: [
    /^(const|let|var) [^=\n]+= ?require\(["']/m,
    /^import [^"'\n]+ from ["']/m,
    /^[ \t]*console\.log\(/m,
  ],
  grammarPackage: "tree-sitter-javascript",
  grammars: ["javascript"],
  comments: ["comment"],
  keywords: wordList(`
    async await break case catch class const continue debugger default delete do else export extends
    false finally for from function if import in instanceof let new null of return static super switch
    this throw true try typeof undefined var void while with yield
  `),
  formatter: "clang-format",
  dialect: { ...SLASH_COMMENTS, eitherQuote: true, backticks: "escaped" },
  structure,
  naming: {
    identifiers: ["identifier"],
    variables: {
      ...anywhereIn("formal_parameters catch_clause"),
      variable_declarator: { before: "=" },
      arrow_function: { before: "=>" },
      for_in_statement: { before: "of in" },
    },
    functions: anywhereIn("function_declaration generator_function_declaration function_expression"),
    patterns: {
      ...anywhereIn("array_pattern object_pattern rest_pattern"),
      pair_pattern: { after: ":" },
      assignment_pattern: { before: "=" },
    },
    calls: {},
    fixed: {
      ...anywhereIn(
        "import_statement export_clause shorthand_property_identifier shorthand_property_identifier_pattern jsx_closing_element",
      ),
      jsx_self_closing_element: { before: "jsx_attribute" },
    },
    classes: [],
    bodies: [],
    reserved: /^(main|module|exports|require)$/,
  },
  metrics: {
    nodes: {
      otherFunction: "generator_function",
      initialiser: "class_static_block",
      arrowFunction: "arrow_function",
      name: "identifier property_identifier private_property_identifier computed_property_name string number",
      binding: "variable_declarator assignment_expression pair field_definition",
      class: "class_body object",
      arm: "switch_case",
      jump: "break_statement continue_statement",
      label: "statement_identifier",
      logical: "augmented_assignment_expression",
      literal: "jsx_text",
      interpolation: "template_substitution",
      interpolationMark: "} ${",
      softKeyword: "get set",
      comment: "hash_bang_line html_comment",
      declaration: "import_statement export_clause class_declaration empty_statement",
      wrapper: "export_statement lexical_declaration variable_declaration variable_declarator",
    },
    operators: "=== !== ** **= >>> >>>= => ?. ?? ??= &&= ||= ...",
    shortCircuits: wordList("?? ??= &&= ||="),
    hasScripts: true,
    flatFunctions: "namespaces",
  },
  advice: {
    conditions: "any",
    isUntyped: true,
    unused: {
      variables: ["variable_declarator"],
      functionScoped: ["variable_declaration"],
      // JSX is compiled into calls of these names.
      imports: { type: "import_statement", implicit: /^(React|h|jsx|Fragment)$/ },
      privacy: { by: "module" },
    },
  },
};
