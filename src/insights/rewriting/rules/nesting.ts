import type { Edit } from "../../../syntax/disguise/edits.ts";
import type { Node } from "../../../syntax/tree.ts";
import { siblingOf } from "../../../syntax/tree.ts";
import type { Branch, Conditional } from "../dialect.ts";
import { lift, precedesElse } from "../lifting.ts";
import type { Change, Rule, Subject } from "../rule.ts";

/** Two short conditions read better than one that runs off the screen. */
const LONGEST_CONDITION: number = 80;

/** The rule for each conditional whose last branch holds nothing but another. */
function nested(
  name: string,
  change: (subject: Subject, outer: Conditional, inner: Conditional) => Change | undefined,
): Rule {
  return {
    name,
    changes(subject) {
      const { conditionals, statementsOf } = subject.dialect;
      const byNode = new Map(conditionals.map((conditional) => [conditional.node, conditional]));
      return conditionals.flatMap((outer) => {
        const statements = statementsOf(outer.branches.at(-1)!.body);
        const inner = statements.length === 1 ? byNode.get(statements[0]!) : undefined;
        return (inner && change(subject, outer, inner)) ?? [];
      });
    },
  };
}

/** The edits that leave the inner body as the outer branch's own. */
function promoting(subject: Subject, outer: Branch, inner: Node, body: Node): Edit[] | undefined {
  const { layout, dialect } = subject;
  if (dialect.isBlock(outer.body)) {
    const lifted = lift(subject, inner.start, body, layout.indentAt(inner.start));
    const isOneLine = layout.beginsLine(inner.start) || layout.isOneLine(inner);
    return lifted && isOneLine
      ? [{ start: inner.start, end: lifted.start, text: "" }, ...lifted.edits]
      : undefined;
  }
  const header = { start: siblingOf(inner, -1)!.end, end: siblingOf(body, -1)!.end };
  const shifts = layout.shifting(
    { start: header.end, end: inner.end },
    layout.indentAt(inner.start),
    layout.indentAt(outer.keyword.start),
  );
  return layout.hasComments(header) ? undefined : [{ ...header, text: "" }, ...shifts];
}

export const collapsibleIf: Rule = nested("collapsible-if", (subject, outer, inner) => {
  const { layout, dialect } = subject;
  const [first, second] = [outer.branches.at(-1)!, inner.branches[0]!];
  if (!first.condition || inner.branches.length > 1 || /\b__name__\b/.test(first.condition.text))
    return undefined;
  if (
    ![first.condition, second.condition!].every(
      (condition) => layout.isOneLine(condition) && dialect.logic.admits(condition),
    )
  )
    return undefined;
  const both = dialect.logic.both(first.condition, second.condition!);
  const edits = both.length <= LONGEST_CONDITION && promoting(subject, first, inner.node, second.body);
  if (!edits) return undefined;
  const message = "Joined two nested ifs into one.";
  return {
    start: first.keyword.start,
    end: outer.node.end,
    message,
    edits: [layout.replacing(first.condition, both), ...edits],
  };
});

export const collapsibleElse: Rule = nested("collapsible-else", (subject, outer, inner) => {
  const { layout, dialect } = subject;
  const { keyword, condition, body } = outer.branches.at(-1)!;
  if (condition || precedesElse(subject, outer.node)) return undefined;
  const lifted = lift(subject, keyword.start, body, layout.indentAt(keyword.start));
  if (lifted?.start !== inner.node.start) return undefined;
  const opening = { start: keyword.start, end: lifted.start, text: dialect.hasBraces ? "else " : "el" };
  const message = `Made an else that held only an if into an ${opening.text}if.`;
  return { start: keyword.start, end: body.end, message, edits: [opening, ...lifted.edits] };
});
