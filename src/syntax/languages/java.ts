import { SLASH_COMMENTS } from "../dialect.ts";
import { anywhereIn, type Language, type NodeTypes, wordList } from "../language.ts";

const structure: NodeTypes = {
  functions: wordList("method_declaration constructor_declaration"),
  lambdas: ["lambda_expression"],
  parameters: ["formal_parameters"],
  blocks: wordList("block constructor_body"),
  loops: wordList("for_statement enhanced_for_statement while_statement"),
  doLoops: ["do_statement"],
  branches: ["if_statement"],
  switches: ["switch_expression"],
  cases: ["switch_block_statement_group"],
  handlers: ["catch_clause"],
  ternaries: ["ternary_expression"],
  binaries: ["binary_expression"],
  calls: ["method_invocation"],
  updates: wordList("assignment_expression update_expression"),
  strings: wordList("string_literal character_literal"),
};

export const java: Language = {
  name: "java",
  title: "Java",
  aliases: ["openjdk"],
  extensions: [".java"],
  signatures: [
    /^(import (static )?javax?\.[\w.*]+|package \w+(\.\w+)+);/m,
    /\bpublic static void main ?\((final )?String\b/,
    /^[ \t]*System\.out\.print(ln|f)?\(/m,
  ],
  grammarPackage: "tree-sitter-java",
  grammars: ["java"],
  comments: ["line_comment", "block_comment"],
  keywords: wordList(`
    abstract assert boolean break byte case catch char class continue default do double else enum
    extends false final finally float for if implements import instanceof int interface long native new
    null package private protected public record return short static super switch synchronized this
    throw throws transient true try var void volatile while
  `),
  formatter: "clang-format",
  dialect: SLASH_COMMENTS,
  structure,
  naming: {
    identifiers: ["identifier"],
    variables: {
      ...anywhereIn("formal_parameter catch_formal_parameter inferred_parameters"),
      variable_declarator: { before: "=" },
      resource: { before: "=" },
      enhanced_for_statement: { before: ":" },
      lambda_expression: { before: "->" },
    },
    functions: anywhereIn("method_declaration"),
    patterns: {},
    calls: anywhereIn(structure.calls),
    fixed: anywhereIn("import_declaration package_declaration"),
    classes: ["class_body", "interface_body", "enum_body", "record_declaration"],
    bodies: structure.functions,
    arrows: wordList("lambda_expression switch_rule"),
    reserved:
      /^(main|run|call|close|compare|compareTo|equals|hashCode|toString|iterator|hasNext|serialVersionUID)$/,
  },
  metrics: {
    nodes: {
      otherFunction: "compact_constructor_declaration",
      initialiser: "static_initializer",
      name: "identifier",
      binding: "variable_declarator assignment_expression",
      decision: "guard",
      arm: "switch_label",
      jump: "break_statement continue_statement",
      label: "identifier",
      softKeyword: "when",
    },
    operators: ">>> >>>= ...",
    words: "strictfp yield",
    defaultArm: /default\b/y,
  },
  advice: {
    conditions: "boolean",
    otherJumps: ["yield_statement"],
    unused: {
      variables: ["variable_declarator"],
      fields: ["field_declaration"],
      imports: { type: "import_declaration" },
      privacy: {
        by: "modifier",
        marks: wordList("annotation marker_annotation"),
        classes: ["class_declaration"],
        unless: /\bnative\b/,
      },
    },
  },
};
