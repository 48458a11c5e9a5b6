import type { Node } from "../../syntax/tree.ts";
import { BINARIES, BLOCKS, bare, CALLS, LAMBDAS, operandsOf, parts, TERNARIES } from "./grammar.ts";
import type { Program } from "./program.ts";
import { type Finding, quoted, type Rule } from "./rule.ts";

const MANY_OPERATORS = 12;
/** Where a bare condition need not be true or false, so that comparing it with one can matter. */
const STRICT: ReadonlySet<string> = new Set(["java", "go", "rust"]);
/** What starts an expression afresh: a reader takes each argument, item or statement by itself. */
const SEPARATES: RegExp =
  /^(argument_list|arguments|initializer_list|array_initializer|initializer_expression|list|tuple|set|dictionary|array|object|literal_value|array_expression|expression_list|comma_expression)$|(statement|clause|declaration|definition)$/;

/** Printing with `<<` and joining text with `+` make long chains that read easily. */
function isChaining(node: Node, inText: boolean): boolean {
  const operator = node.children[1]?.type;
  return operator === "<<" || operator === ">>" || (operator === "+" && inText);
}

export const longExpression: Rule = {
  name: "long-expression",
  title: "An overlong expression",
  worth: 4,
  eases: ["difficulty", "volume"],
  summary: (count) =>
    `${count} expressions have too many operators to take in at once. Work out their parts first, in variables whose names say what they mean.`,
  find({ nodes, language }) {
    const operators = new Int32Array(nodes.length);
    const hasText = new Uint8Array(nodes.length);
    const findings: Finding[] = [];
    for (const node of nodes.toReversed()) {
      const { type, index, parent } = node;
      if (language.structure.strings.includes(type)) hasText[index] = 1;
      if (TERNARIES.has(type)) operators[index]! += 2;
      else if (BINARIES.has(type) && !isChaining(node, hasText[index] === 1)) operators[index]!++;
      if (!parent) break;
      const ends =
        SEPARATES.test(parent.type) ||
        BLOCKS.has(parent.type) ||
        LAMBDAS.has(parent.type) ||
        !parent.parent ||
        /_(body|list|block)$/.test(parent.type);
      const isLink = BINARIES.has(parent.type) && /^(<<|>>)$/.test(parent.children[1]?.type ?? "");
      const count = operators[index]!;
      if (!ends && !isLink) {
        operators[parent.index]! += count;
        hasText[parent.index]! |= hasText[index]!;
      } else if (count >= MANY_OPERATORS && !node.broken) {
        const message =
          "This expression has too many operators to take in at once. Work out its parts first, in variables or small functions whose names say what they mean.";
        findings.push({ at: node, message, degree: count / MANY_OPERATORS });
      }
    }
    return findings.reverse();
  },
};

function truthOf(node: Node, program: Program): boolean | undefined {
  if (!/^(true|false|boolean_literal)$/.test(node.type)) return undefined;
  const word = program.textOf(node);
  // C's grammar also knows TRUE and FALSE, which are anybody's macros.
  return /^[A-Z]+$/.test(word) ? undefined : word.toLowerCase() === "true";
}

/** The variable, array or function that an operand's value comes from. */
function sourceOf(operand: Node): Node {
  let node = operand;
  while (CALLS.has(node.type) || /^(subscript|element_access)/.test(node.type)) node = node.children[0]!;
  return node;
}

/** Names that are declared as truth values, and never as anything else. */
function truthNames(program: Program): Set<string> {
  const [truths, others] = [new Set<string>(), new Set<string>()];
  const declarations = program.all([
    "declaration",
    "field_declaration",
    "parameter_declaration",
    "function_definition",
    "variable_declaration",
    "parameter",
    "method_declaration",
    "required_parameter",
  ]);
  for (const declaration of declarations) {
    const own = declaration.children.filter(({ type }) => !BLOCKS.has(type));
    const isTruth = own.some(
      (each) =>
        each.end - each.start < 30 &&
        /^(: ?)?(bool|boolean|_Bool|vector ?<bool>|bool\[,*\])$/.test(program.textOf(each)),
    );
    for (let node of own) {
      while (node.type.endsWith("declarator"))
        node = node.children.find(({ type }) => /declarator$|identifier$/.test(type)) ?? node.children[0]!;
      if (/^(field_)?identifier$/.test(node.type)) (isTruth ? truths : others).add(program.textOf(node));
    }
  }
  return new Set([...truths].filter((name) => !others.has(name)));
}

export const redundantComparison: Rule = {
  name: "redundant-comparison",
  title: "A comparison with true or false",
  worth: 2,
  eases: ["volume"],
  summary: (count) =>
    `${count} expressions compare with true or false, or choose between them. Where a value is always one of the two, use it directly, or its opposite.`,
  find(program) {
    const { name } = program.language;
    let known: Set<string> | undefined;
    const isTruth = (operand: Node): boolean => {
      if (STRICT.has(name) || /^([=!]==?|[<>]=?)$/.test(operandsOf(operand)?.operator ?? "")) return true;
      known ??= truthNames(program);
      return known.has(program.textOf(sourceOf(operand)));
    };
    const comparisons = program.all(BINARIES).flatMap((node): Finding[] => {
      const sides = operandsOf(node);
      if (!sides || node.broken || !/^[=!]==?$/.test(sides.operator)) return [];
      const [left, right] = [truthOf(sides.left, program), truthOf(sides.right, program)];
      if ((left === undefined) === (right === undefined)) return [];
      const operand = left === undefined ? sides.left : sides.right;
      const isSure = isTruth(operand);
      // Elsewhere, 2 or null would tell the two forms apart, and nothing says that the value is never one.
      if (!isSure && !(sides.operator.length === 2 && /^(python|javascript)$/.test(name))) return [];
      const code = program.textOf(operand);
      const isKept = (left ?? right) === sides.operator.startsWith("=");
      const whole = BINARIES.has(operand.type) ? `(${code})` : code;
      const plain = quoted(isKept ? code : `${name === "python" ? "not " : "!"}${whole}`);
      const message = isSure
        ? `${quoted(code)} is already true or false, so the comparison adds nothing. Write ${plain}.`
        : `If ${quoted(code)} is always true or false, the comparison adds nothing. Write ${plain}.`;
      return [{ at: node, message }];
    });
    const choices = program.all(TERNARIES).flatMap((node): Finding[] => {
      const [first, , second, third] = node.children.filter(({ type }) => !/^(:|else)$/.test(type)).map(bare);
      if (node.broken || !first || !second || !third || parts(node).length < 4) return [];
      const [condition, chosen] = name === "python" ? [second, first] : [first, second];
      const [yes, no] = [truthOf(chosen, program), truthOf(third, program)];
      if (yes === undefined || no !== !yes || !isTruth(condition)) return [];
      const message = `This only turns a condition into true or false. Use ${yes ? "" : "the opposite of "}the condition directly.`;
      return [{ at: node, message }];
    });
    return [...comparisons, ...choices];
  },
};
