/** The grammar's node types, beyond those of the language's `structure`. Each is a list in running text. */
interface NodeTypes {
  readonly function?: string;
  /** Part of the function around it. Outside any, it is a function itself. */
  readonly lambda?: string;
  /** A function's child that names it. */
  readonly name: string;
  /** A function without one is only declared. */
  readonly body?: string;
  readonly branch: string;
  readonly loop?: string;
  readonly selection: string;
  readonly handler?: string;
  readonly ternary?: string;
  /** Adds a path and nothing else. */
  readonly decision?: string;
  /** Of a selection. It adds a path unless it is the default. */
  readonly arm: string;
  /** Hard to follow if it names a label. */
  readonly jump?: string;
  readonly literal?: string;
  /** Code within a literal. */
  readonly hole?: string;
  readonly comment?: string;
  /** What may stand at the top of a script without being one of its statements. */
  readonly declaration?: string;
  /** Its operator may be a logical one. */
  readonly binary?: string;
  /** Holds tokens that the grammar leaves without structure. */
  readonly loose?: string;
  /** Its functions are called through a receiver, never by their bare name. */
  readonly class?: string;
}

/** What the metrics need to know of a language. */
export interface Table {
  readonly nodes: NodeTypes;
  /** Beyond those that all share. */
  readonly operators: string;
  /** No operands, though the language's `keywords` lack them. */
  readonly words?: string;
  /** Statements may stand outside any function. */
  readonly scripts?: true;
  readonly preprocessed?: true;
  /** Sonar's two exceptions: the outer functions that do not nest the functions in them. */
  readonly wrappers?: "decorators" | "namespaces";
}

const c: Table = {
  nodes: {
    name: "function_declarator",
    branch: "if_statement",
    loop: "do_statement",
    selection: "switch_statement",
    ternary: "conditional_expression",
    arm: "case_statement",
    jump: "goto_statement",
  },
  operators: "...",
  words: "std cin cout endl _Bool _Complex _Atomic _Generic _Noreturn _Static_assert _Thread_local",
  preprocessed: true,
};

const cpp: Table = {
  nodes: {
    ...c.nodes,
    lambda: "lambda_expression",
    name: "function_declarator operator_cast",
    body: "try_statement",
    handler: "catch_clause",
    binary: "fold_expression",
  },
  operators: "... <=> ->* .*",
  words: `std cin cout endl and_eq bitand bitor char8_t char16_t char32_t co_await co_return co_yield compl
    concept consteval constinit export not_eq or_eq requires thread_local wchar_t xor_eq`,
  preprocessed: true,
};

const python: Table = {
  nodes: {
    lambda: "lambda",
    name: "identifier",
    branch: "if_statement elif_clause",
    selection: "match_statement",
    handler: "except_clause except_group_clause",
    ternary: "conditional_expression",
    decision: "for_in_clause if_clause",
    arm: "case_clause",
    hole: "interpolation format_expression",
    declaration: `import_statement import_from_statement future_import_statement class_definition
      decorated_definition`,
    binary: "boolean_operator",
    class: "class_definition",
  },
  operators: "** **= // //= := @ @= <>",
  scripts: true,
  wrappers: "decorators",
};

const java: Table = {
  nodes: {
    function: "compact_constructor_declaration static_initializer",
    lambda: "lambda_expression",
    name: "identifier",
    branch: "if_statement",
    loop: "do_statement",
    selection: "switch_expression",
    handler: "catch_clause",
    ternary: "ternary_expression",
    decision: "guard",
    arm: "switch_label",
    jump: "break_statement continue_statement",
  },
  operators: ">>> >>>= ...",
  words: "strictfp yield",
};

const javascript: Table = {
  nodes: {
    function: "generator_function class_static_block",
    name: "identifier property_identifier private_property_identifier computed_property_name string number",
    branch: "if_statement",
    loop: "do_statement",
    selection: "switch_statement",
    handler: "catch_clause",
    ternary: "ternary_expression",
    arm: "switch_case",
    jump: "break_statement continue_statement",
    literal: "jsx_text",
    hole: "template_substitution",
    comment: "hash_bang_line html_comment",
    declaration: `import_statement export_clause class_declaration empty_statement abstract_class_declaration
      interface_declaration type_alias_declaration enum_declaration ambient_declaration function_signature`,
    binary: "augmented_assignment_expression",
    class: "class_body object",
  },
  operators: "=== !== ** **= >>> >>>= => ?. ?? ??= &&= ||= ...",
  scripts: true,
  wrappers: "namespaces",
};

const go: Table = {
  nodes: {
    lambda: "func_literal",
    name: "identifier field_identifier",
    branch: "if_statement",
    selection: "expression_switch_statement type_switch_statement select_statement",
    arm: "expression_case type_case communication_case",
    jump: "goto_statement break_statement continue_statement",
    class: "method_declaration",
  },
  operators: ":= <- &^ &^= ...",
};

const rust: Table = {
  nodes: {
    lambda: "closure_expression",
    name: "identifier",
    branch: "if_expression",
    selection: "match_expression",
    decision: "try_expression",
    arm: "match_arm",
    jump: "break_expression continue_expression",
    binary: "let_chain",
    loose: "token_tree",
    class: "impl_item trait_item",
  },
  operators: "=> .. ..= ... @",
};

const csharp: Table = {
  nodes: {
    function: `destructor_declaration operator_declaration conversion_operator_declaration accessor_declaration
      property_declaration indexer_declaration`,
    lambda: "lambda_expression anonymous_method_expression",
    name: "identifier",
    branch: "if_statement",
    loop: "do_statement",
    selection: "switch_statement switch_expression",
    handler: "catch_clause",
    ternary: "conditional_expression",
    decision: "when_clause catch_filter_clause",
    arm: "switch_section switch_expression_arm",
    jump: "goto_statement",
    literal: "raw_string_literal preproc_arg",
    hole: "interpolation",
    declaration: `using_directive extern_alias_directive global_attribute namespace_declaration
      file_scoped_namespace_declaration class_declaration struct_declaration record_declaration enum_declaration
      interface_declaration delegate_declaration preproc_if preproc_region preproc_endregion preproc_pragma
      preproc_define preproc_undef preproc_nullable shebang_directive`,
    binary: "assignment_expression and_pattern or_pattern",
  },
  operators: ">>> >>>= => ?. ?? ??= ..",
  words: "Main stackalloc",
  scripts: true,
};

export const tables: Readonly<Record<string, Table>> = {
  c,
  cpp,
  python,
  java,
  javascript,
  typescript: javascript,
  go,
  rust,
  csharp,
};
