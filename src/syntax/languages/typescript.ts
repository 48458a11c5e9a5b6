import { anywhereIn, type Language, wordList } from "../language.ts";
import { javascript } from "./javascript.ts";

export const typescript: Language = {
  name: "typescript",
  title: "TypeScript",
  aliases: [],
  extensions: [".ts", ".mts", ".cts", ".tsx"],
  interpreters: ["ts-node", "tsx", "deno"],
  signatures: [],
  superset: {
    of: "javascript",
    marks: [/^(export )?(interface \w+ \{|type \w+ =)/m, /[\w)]: (string|number|boolean|void)\b/],
  },
  grammarPackage: "tree-sitter-typescript",
  grammars: ["typescript", "tsx"],
  comments: ["comment"],
  keywords: [
    ...javascript.keywords,
    ...wordList(`
      abstract any as boolean declare enum implements interface keyof namespace never number private
      protected public readonly satisfies string type unknown
    `),
  ],
  formatter: "clang-format",
  dialect: javascript.dialect,
  structure: javascript.structure,
  naming: {
    ...javascript.naming,
    patterns: {
      ...javascript.naming.patterns,
      required_parameter: { before: "=" },
      optional_parameter: { before: "=" },
    },
    fixed: { ...javascript.naming.fixed, ...anywhereIn("ambient_declaration") },
  },
  metrics: {
    ...javascript.metrics,
    nodes: {
      ...javascript.metrics.nodes,
      binding: `${javascript.metrics.nodes.binding} public_field_definition`,
      declaration: `${javascript.metrics.nodes.declaration} abstract_class_declaration interface_declaration
        type_alias_declaration enum_declaration ambient_declaration function_signature`,
    },
  },
  advice: { ...javascript.advice, isUntyped: false },
};
