import { SLASH_COMMENTS } from "../dialect.ts";
import { anywhereIn, type Language, type NodeTypes, wordList } from "../language.ts";

const structure: NodeTypes = {
  functions: ["function_item"],
  lambdas: ["closure_expression"],
  parameters: ["parameters"],
  blocks: ["block"],
  loops: wordList("for_expression while_expression loop_expression"),
  branches: ["if_expression"],
  switches: ["match_expression"],
  binaries: ["binary_expression"],
  calls: wordList("call_expression macro_invocation"),
  updates: wordList("assignment_expression compound_assignment_expr"),
  strings: wordList("string_literal raw_string_literal char_literal"),
};

export const rust: Language = {
  name: "rust",
  title: "Rust",
  aliases: [],
  extensions: [".rs"],
  interpreters: ["rust-script"],
  signatures: [/^use std::/m, /^(pub )?fn main\(\)/m],
  grammarPackage: "tree-sitter-rust",
  grammars: ["rust"],
  comments: ["line_comment", "block_comment"],
  keywords: wordList(`
    as async await break const continue crate dyn else enum extern false fn for if impl in let loop
    match mod move mut pub ref return self Self static struct super trait true type unsafe use where
    while
  `),
  dialect: {
    ...SLASH_COMMENTS,
    alwaysBraced: true,
    loneApostrophes: true,
    multilineStrings: true,
    hashedStrings: true,
  },
  structure,
  naming: {
    identifiers: ["identifier"],
    variables: {
      ...anywhereIn("parameter closure_parameters"),
      let_declaration: { before: "=" },
      const_item: { before: "=" },
      static_item: { before: "=" },
      for_expression: { before: "in" },
    },
    functions: anywhereIn("function_item macro_definition"),
    patterns: anywhereIn("tuple_pattern slice_pattern mut_pattern ref_pattern reference_pattern"),
    calls: anywhereIn(structure.calls),
    fixed: anywhereIn(
      "use_declaration attribute_item shorthand_field_initializer shorthand_field_identifier",
    ),
    classes: ["declaration_list"],
    bodies: structure.functions,
    reserved:
      /^(main|fmt|next|from|from_str|default|drop|clone|eq|cmp|partial_cmp|hash|deref|index|add|sub|mul|div|neg|\w+_assign)$/,
    unparsed: { type: "string_content", names: /\{\{|\{([A-Za-z_]\w*)(?=[:}])/g },
  },
  metrics: {
    nodes: {
      name: "identifier",
      binding: "assignment_expression",
      class: "impl_item trait_item",
      decision: "try_expression",
      arm: "match_arm",
      jump: "break_expression continue_expression",
      label: "label",
      logical: "let_chain",
      unstructured: "token_tree",
    },
    operators: "=> .. ..= ... @",
    // A bare name may be a constant, so only `_` is sure to take every value.
    defaultArm: /_\s*(?:=>|if\b)/y,
    decidingKeywords: { match_pattern: "if", let_declaration: "else" },
  },
  advice: {
    conditions: "boolean",
    unused: {
      variables: ["let_declaration"],
      imports: {
        type: "use_declaration",
        // Any other capitalised name may be a trait, which is used without being named.
        implicit:
          /^(?![a-z_]|((Hash|BTree)(Map|Set)|VecDeque|BinaryHeap|LinkedList|Ordering|Reverse|File|Path|PathBuf|Buf(Read|Writ)er|Rc|Arc|RefCell|Mutex|Duration|Instant)$)/,
      },
      privacy: { by: "program", function: "function_item", main: /^fn main\(/m },
      exportMarks: wordList("visibility_modifier attribute_item"),
      includesFiles: /^\s*(pub )?mod \w+;/m,
    },
  },
};
