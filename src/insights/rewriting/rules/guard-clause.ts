import type { Edit } from "../../../syntax/disguise/edits.ts";
import { typesOf } from "../../../syntax/language.ts";
import { countIn } from "../../../syntax/spans.ts";
import type { Node } from "../../../syntax/tree.ts";
import { siblingOf, withoutParentheses } from "../../../syntax/tree.ts";
import type { Conditional, Logic } from "../dialect.ts";
import { lift } from "../lifting.ts";
import type { Change, Rule, Subject } from "../rule.ts";

/** A shorter body is no harder to read where it is. */
const FEWEST_LINES: number = 4;
const LONGEST_GUARD: number = 2;

type Habit = "block" | "same-line" | "next-line";

/** How the author most often writes a branch of one statement. */
function habitOf({ dialect, layout }: Subject): Habit {
  const lone = dialect.conditionals
    .map(({ branches }) => branches[0]!.body)
    .filter((body) => dialect.statementsOf(body).length === 1);
  const bare = lone.filter((body) => !dialect.isBlock(body));
  if (2 * bare.length <= lone.length) return "block";
  return 2 * bare.filter(({ start }) => layout.beginsLine(start)).length > bare.length
    ? "next-line"
    : "same-line";
}

/** The statements that leave when the condition fails: the else's own, or the exit that the block's end implies. */
function guardOf(
  { dialect, layout }: Subject,
  { node, branches: [first, otherwise] }: Conditional,
  controls: readonly Node[],
): string[] | undefined {
  if (otherwise) {
    const statements = dialect.statementsOf(otherwise.body);
    const isShort = statements.length <= LONGEST_GUARD && statements.every((each) => layout.isOneLine(each));
    const isBare = !layout.hasComments({ start: first!.body.end, end: layout.lineEnd(node.end) });
    const leaves =
      !otherwise.condition && dialect.jumps(otherwise.body) && countIn(controls, otherwise.body) === 0;
    return leaves && isShort && isBare ? statements.map(({ text }) => text) : undefined;
  }
  const exit = dialect.exitOf(node.parent!);
  if (!exit || siblingOf(node, 1)?.type !== (dialect.hasBraces ? "}" : undefined)) return undefined;
  // The last of a row of like cases should look like the others.
  const previous = siblingOf(node, -1);
  const isOneOfRow =
    previous?.type === node.type && !/\b(?:return|continue|break|raise|throw)\b/.test(previous.text);
  return isOneOfRow ? undefined : [exit + (dialect.hasBraces ? ";" : "")];
}

function isWorthLifting(
  { dialect, layout }: Subject,
  { node, branches: [first] }: Conditional,
  controls: readonly Node[],
): boolean {
  const { body, condition } = first!;
  if (!dialect.isSequence(node.parent!) || !dialect.isBlock(body) || countIn(controls, body) === 0)
    return false;
  const statements = dialect.statementsOf(body);
  const content = { start: statements[0]!.start, end: statements.at(-1)!.end };
  const isLaidOut =
    layout.beginsLine(node.start) && layout.beginsLine(content.start) && layout.isOneLine(condition!);
  return isLaidOut && layout.lineCount(content) >= FEWEST_LINES;
}

function oppositeTest(logic: Logic, condition: Node): string {
  const inner = logic.negatedIn(condition);
  if (!inner) return logic.negation(condition);
  const bare = withoutParentheses(inner);
  return /assignment|yield/.test(bare.type) ? inner.text : bare.text;
}

/** Puts the guard where the body was, and the body after it. */
function guarding(
  subject: Subject,
  node: Node,
  body: Node,
  guard: readonly string[],
  habit: Habit,
): Edit[] | undefined {
  const { layout, dialect } = subject;
  const style = guard.length > 1 ? "block" : habit;
  const start = dialect.hasBraces && style === "block" ? body.start + 1 : siblingOf(body, -1)!.end;
  const indent = layout.indentAt(node.start);
  const lifted = lift(subject, start, body, indent);
  if (!lifted) return undefined;
  const lead = style === "same-line" ? " " : `\n${layout.indentAt(dialect.statementsOf(body)[0]!.start)}`;
  const closing = layout.beginsLine(body.end - 1) ? `\n${layout.indentAt(body.end - 1)}}` : " }";
  const text =
    guard.map((statement) => lead + statement).join("") +
    (dialect.hasBraces && style === "block" ? closing : "");
  return [
    { start, end: lifted.start, text: `${text}\n${indent}` },
    ...lifted.edits,
    { start: body.end, end: node.end, text: "" },
  ];
}

export const guardClause: Rule = {
  name: "guard-clause",
  changes(subject) {
    const { layout, dialect, file } = subject;
    const types = typesOf(file.tree.language, "loops", "branches", "elseIfs");
    const controls = file.tree.nodes.filter(({ type }) => types.includes(type));
    const habit = habitOf(subject);
    return dialect.conditionals.flatMap((conditional): Change[] => {
      const { node } = conditional;
      const [body, condition] = [conditional.branches[0]!.body, conditional.branches[0]!.condition!];
      const guard = isWorthLifting(subject, conditional, controls) && guardOf(subject, conditional, controls);
      if (!guard || !dialect.logic.admits(condition) || !dialect.canLift(body, node)) return [];
      const edits = guarding(subject, node, body, guard, habit);
      if (!edits) return [];
      const negation = layout.replacing(condition, oppositeTest(dialect.logic, condition));
      const message = "Made an if into a guard that leaves early, so the rest is nested less.";
      return [{ start: node.start, end: node.end, message, edits: [negation, ...edits] }];
    });
  },
};
