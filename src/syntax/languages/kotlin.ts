import { SLASH_COMMENTS } from "../dialect.ts";
import { anywhereIn, type Language, type NodeTypes, type Patch, wordList } from "../language.ts";

const keywords: readonly string[] = wordList(`
  abstract as break catch class const continue do else enum false final finally for fun if import in interface
  internal is null object override package private protected public return super this throw true try
  typealias val var when while
`);

/** Functions that an operator or a delegate calls, so that their names are not written where they are used. */
const OPERATOR_NAMES: string = String.raw`(?:plus|minus|times|div|rem)(?:Assign)?|unaryPlus|unaryMinus|not|inc|dec|rangeTo|rangeUntil|contains|get|set|invoke|assign|compareTo|equals|iterator|hasNext|next|getValue|setValue|provideDelegate|component\d+`;

/** In a one-line string, the grammar takes `$name` for text. So it is shown the name in braces. */
function templatePatches(text: string): Patch[] {
  return [...text.matchAll(/\$([A-Za-z_]\w*)/g)]
    .filter(({ 1: name }) => !keywords.includes(name!))
    .flatMap(({ 0: whole, index }) => [
      { start: index + 1, end: index + 1, text: "{" },
      { start: index + whole.length, end: index + whole.length, text: "}" },
    ]);
}

const BODY_MARK: RegExp =
  /"(?:\\.|[^"\\\n]){0,999}"|'\\?.'|\/\/.*|(?<!::)\b(?:class|object|interface)\b|\bfun\b|[{}\n]/g;

/** The grammar wants a line break or a semicolon after the last member of a class, so it is shown a semicolon. */
function classBodyPatches(text: string): Patch[] {
  const patches: Patch[] = [];
  /** For each open brace, whether it opened a class. */
  const open: boolean[] = [];
  let inHeading = false;
  for (const { 0: mark, index } of text.matchAll(BODY_MARK)) {
    if (mark === "{") open.push(inHeading);
    else if (mark === "}" && open.pop() && /[^\s{;] *$/.test(text.slice(Math.max(0, index - 9), index)))
      patches.push({ start: index, end: index, text: ";" });
    if (!/^["'/]/.test(mark)) inHeading = /^(?:class|object|interface)$/.test(mark);
  }
  return patches;
}

const structure: NodeTypes = {
  functions: wordList("function_declaration secondary_constructor"),
  lambdas: wordList("lambda_literal anonymous_function"),
  parameters: wordList("function_value_parameters lambda_parameters"),
  blocks: ["block"],
  functionBodies: ["function_body"],
  loops: wordList("for_statement while_statement"),
  doLoops: ["do_while_statement"],
  branches: ["if_expression"],
  switches: ["when_expression"],
  handlers: ["catch_block"],
  binaries: ["binary_expression"],
  calls: ["call_expression"],
  updates: wordList("assignment unary_expression"),
  strings: wordList("string_literal multiline_string_literal character_literal"),
};

export const kotlin: Language = {
  name: "kotlin",
  title: "Kotlin",
  aliases: [],
  extensions: [".kt", ".kts"],
  interpreters: ["kotlin"],
  signatures: [/^fun main ?\(/m, /^import kotlinx?\.\w/m],
  grammarPackage: "@tree-sitter-grammars/tree-sitter-kotlin",
  grammars: ["kotlin"],
  patches: (text) => [...templatePatches(text), ...classBodyPatches(text)].sort((a, b) => a.start - b.start),
  comments: ["line_comment", "block_comment"],
  keywords,
  dialect: { ...SLASH_COMMENTS, omitsSemicolons: true },
  structure,
  naming: {
    identifiers: ["identifier"],
    variables: {
      variable_declaration: { before: ":" },
      parameter: { before: ":" },
      class_parameter: { before: ":" },
      catch_block: { before: ":" },
    },
    functions: { function_declaration: { before: "function_value_parameters" } },
    patterns: {},
    calls: anywhereIn(structure.calls),
    fixed: { ...anywhereIn("qualified_identifier"), value_argument: { justBefore: "=" } },
    classes: wordList("class_body enum_class_body class_parameters"),
    bodies: structure.functions,
    arrows: wordList("lambda_literal when_entry function_type"),
    reserved: new RegExp(`^(?:main|it|field|_|toString|hashCode|${OPERATOR_NAMES})$`),
  },
  metrics: {
    nodes: {
      otherFunction: "getter setter anonymous_initializer",
      name: "identifier",
      namingKeyword: "get set init constructor",
      arm: "when_entry",
      // The grammar reads `break@outer` as a label before a name.
      jump: "labeled_expression",
      label: "identifier",
      interpolation: "interpolation",
      interpolationMark: "$ } ${",
      softKeyword: `actual annotation by companion constructor crossinline data expect external get infix init
        inline inner lateinit noinline open operator out sealed set suspend tailrec value vararg where`,
      comment: "shebang",
      declaration: `file_annotation package_header import class_declaration object_declaration
        property_declaration type_alias`,
    },
    operators: "=== !== ?. ?: !! .. ..<",
    shortCircuits: ["?:"],
    defaultArm: /else\b/y,
    hasScripts: true,
  },
  advice: {
    // A nullable Boolean has to be compared with `true`.
    conditions: "convertible",
    hasBareStatements: true,
    codeLine: /^va[lr] \w+(?:: ?[\w<>?]+)? ?= ?\S/,
    unused: {
      variables: ["variable_declaration"],
      fields: ["property_declaration"],
      imports: { type: "import", implicit: new RegExp(`^(?:${OPERATOR_NAMES})$`) },
      privacy: {
        by: "modifier",
        marks: wordList("annotation operator external"),
        classes: wordList("class_declaration object_declaration"),
      },
    },
  },
};
