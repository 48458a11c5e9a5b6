import { SLASH_COMMENTS } from "../dialect.ts";
import { anywhereIn, type Language, type NodeTypes, wordList } from "../language.ts";

const structure: NodeTypes = {
  functions: wordList("method_declaration constructor_declaration local_function_statement"),
  lambdas: wordList("lambda_expression anonymous_method_expression"),
  parameters: ["parameter_list"],
  blocks: ["block"],
  functionBodies: ["arrow_expression_clause"],
  loops: wordList("for_statement foreach_statement while_statement"),
  doLoops: ["do_statement"],
  branches: ["if_statement"],
  switches: wordList("switch_statement switch_expression"),
  cases: ["switch_section"],
  handlers: ["catch_clause"],
  ternaries: ["conditional_expression"],
  binaries: ["binary_expression"],
  calls: ["invocation_expression"],
  updates: wordList("assignment_expression postfix_unary_expression"),
  strings: wordList(
    "string_literal verbatim_string_literal interpolated_string_expression character_literal",
  ),
};

export const csharp: Language = {
  name: "csharp",
  title: "C#",
  aliases: ["c#", "c sharp", "c-sharp", "mono c#"],
  extensions: [".cs"],
  signatures: [/^using System(\.[\w.]+)?;/m, /\bstatic void Main ?\(/],
  grammarPackage: "tree-sitter-c-sharp",
  grammars: ["c_sharp"],
  comments: ["comment"],
  keywords: wordList(`
    abstract as async await base bool break byte case catch char checked class const continue decimal
    default delegate do double else enum event explicit extern false finally fixed float for foreach
    goto if implicit in int interface internal is lock long namespace new null object operator out
    override params private protected public readonly record ref return sbyte sealed short sizeof
    static string struct switch this throw true try typeof uint ulong unchecked unsafe ushort using var
    virtual void volatile while yield
  `),
  formatter: "clang-format",
  dialect: SLASH_COMMENTS,
  structure,
  naming: {
    identifiers: ["identifier", "implicit_parameter"],
    variables: {
      variable_declarator: { before: "=" },
      parameter: { before: "=" },
      lambda_expression: { before: "=>" },
      foreach_statement: { before: "in" },
      ...anywhereIn("catch_declaration declaration_expression"),
    },
    functions: {
      method_declaration: { before: "parameter_list" },
      local_function_statement: { before: "parameter_list" },
    },
    patterns: anywhereIn("tuple_pattern"),
    calls: anywhereIn(structure.calls),
    fixed: anywhereIn("using_directive"),
    classes: ["declaration_list"],
    bodies: ["method_declaration", "constructor_declaration"],
    reserved: /^(Main|Compare|CompareTo|Dispose|Equals|GetEnumerator|_)$/,
  },
  metrics: {
    nodes: {
      otherFunction: `destructor_declaration operator_declaration conversion_operator_declaration
        accessor_declaration property_declaration indexer_declaration`,
      name: "identifier",
      namingKeyword: "get set init add remove this operator",
      binding: "variable_declarator assignment_expression",
      decision: "when_clause catch_filter_clause",
      arm: "switch_section switch_expression_arm",
      jump: "goto_statement",
      logical: "assignment_expression and_pattern or_pattern",
      directive: "preproc_if preproc_elif",
      literal: "raw_string_literal preproc_arg",
      interpolation: "interpolation",
      interpolationMark: "interpolation_brace interpolation_format_clause interpolation_alignment_clause",
      softKeyword: "when get set init and or not where",
      declaration: `using_directive extern_alias_directive global_attribute namespace_declaration
        file_scoped_namespace_declaration class_declaration struct_declaration record_declaration
        enum_declaration interface_declaration delegate_declaration preproc_if preproc_region preproc_endregion
        preproc_pragma preproc_define preproc_undef preproc_nullable shebang_directive`,
      wrapper: "global_statement",
    },
    operators: ">>> >>>= => ?. ?? ??= ..",
    words: "Main stackalloc",
    shortCircuits: wordList("?? ??="),
    defaultArm: /(?:default|_)\b/y,
    hasScripts: true,
  },
  advice: {
    conditions: "convertible",
    unused: {
      variables: ["variable_declarator"],
      fields: ["field_declaration"],
      privacy: {
        by: "modifier",
        marks: ["attribute_list"],
        classes: ["class_declaration"],
        unless: /\b(?:partial\s+class|MonoBehaviour|native)\b/,
      },
    },
  },
};
