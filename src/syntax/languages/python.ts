import { HASH_COMMENTS } from "../dialect.ts";
import { anywhereIn, type Language, type NodeTypes, wordList } from "../language.ts";

const structure: NodeTypes = {
  functions: ["function_definition"],
  lambdas: ["lambda"],
  parameters: ["parameters"],
  blocks: ["block"],
  loops: wordList("for_statement while_statement"),
  branches: ["if_statement"],
  elseIfs: ["elif_clause"],
  switches: ["match_statement"],
  handlers: ["except_clause"],
  ternaries: ["conditional_expression"],
  binaries: wordList("binary_operator boolean_operator comparison_operator"),
  calls: ["call"],
  updates: wordList("assignment augmented_assignment"),
  strings: ["string"],
};

export const python: Language = {
  name: "python",
  title: "Python",
  aliases: ["pypy", "cpython"],
  extensions: [".py", ".pyw", ".pyi"],
  interpreters: ["python", "pypy"],
  signatures: [
    /^[ \t]*def \w+\(.*\)( ?->[^:\n]+)?:[ \t]*$/m,
    /^from [\w.]+ import [\w*(]/m,
    /^if __name__ ?== ?["']__main__["']/m,
    // A beginner's script defines and imports nothing.
    /^[ \t]*for \w+(, ?\w+)* in [\w.]+ ?([([].*[)\]])? ?:[ \t]*$/m,
    /\b(int|float) ?\( ?input ?\(|\binput\(\)\.(split|strip)\(|^\w+ ?= ?input ?\(.*\)$/m,
  ],
  grammarPackage: "tree-sitter-python",
  grammars: ["python"],
  comments: ["comment"],
  docstring: { statement: "expression_statement", string: "string" },
  keywords: wordList(`
    False None True and as assert async await break class continue def del elif else except finally for
    from global if import in is lambda nonlocal not or pass raise return try while with yield
  `),
  formatter: "ruff",
  dialect: { ...HASH_COMMENTS, indented: true, eitherQuote: true },
  structure,
  naming: {
    identifiers: ["identifier"],
    variables: {
      ...anywhereIn("parameters lambda_parameters as_pattern_target"),
      assignment: { before: "=" },
      named_expression: { before: ":=" },
      for_statement: { before: "in" },
      for_in_clause: { before: "in" },
    },
    functions: anywhereIn(structure.functions),
    patterns: {
      ...anywhereIn(
        "pattern_list tuple_pattern list_pattern list_splat_pattern dictionary_splat_pattern typed_parameter",
      ),
      default_parameter: { before: "=" },
      typed_default_parameter: { before: "=" },
    },
    calls: anywhereIn(structure.calls),
    fixed: { ...anywhereIn("import_statement import_from_statement"), keyword_argument: { before: "=" } },
    classes: ["class_definition"],
    bodies: structure.functions,
    reserved: /^(main|self|cls|_|__\w+__)$/,
  },
  metrics: {
    nodes: {
      name: "identifier",
      class: "class_definition",
      decision: "for_in_clause if_clause",
      arm: "case_clause",
      interpolation: "interpolation format_expression",
      interpolationMark: "{ } = type_conversion format_specifier",
      softKeyword: "match case",
      declaration: `import_statement import_from_statement future_import_statement class_definition
        decorated_definition`,
    },
    operators: "** **= // //= := @ @= <>",
    // A bare name takes every value, as `_` does.
    defaultArm: /case\s+(?!(?:None|True|False)\b)[\p{L}_][\p{L}\p{N}_]*(?:\s*:|\s+if\b)/uy,
    hasScripts: true,
    flatFunctions: "decorators",
  },
  advice: {
    conditions: "any",
    isUntyped: true,
    and: "and",
    not: "not ",
    codeLine:
      /^((if|elif|while|with) .+:|for .+ in .+:|(def|class) \w+.*:|(else|try|except.*):$|import [\w.]+$|from [\w.]+ import |print [^a-z]|return \w+[([])/,
  },
};
