import type { Node } from "../../../syntax/tree.ts";
import { siblingOf, withoutParentheses } from "../../../syntax/tree.ts";
import type { Logic } from "../dialect.ts";
import type { Change, Rule } from "../rule.ts";

export const booleanReturn: Rule = {
  name: "boolean-return",
  changes: ({ dialect, layout }) =>
    dialect.conditionals.flatMap(({ node, branches: [first, second] }): Change[] => {
      const { logic } = dialect;
      const next = dialect.isSequence(node.parent!) ? siblingOf(node, 1) : undefined;
      if (second?.condition || (!second && !(next && dialect.isPlain(next)))) return [];
      const arms = [dialect.statementsOf(first!.body), second ? dialect.statementsOf(second.body) : [next!]];
      const [ifTrue, ifFalse] = arms.map((arm) => (arm.length === 1 ? logic.returnedBy(arm[0]!) : undefined));
      const condition = first!.condition!;
      if (
        ifTrue === undefined ||
        ifFalse !== !ifTrue ||
        !layout.isOneLine(condition) ||
        !logic.admits(condition)
      )
        return [];
      const value = logic.returned(node, condition, ifFalse);
      const span = { start: node.start, end: second ? node.end : next!.end };
      const comments = layout.commentsIn(span).map((comment) => `${comment}\n${layout.indentAt(node.start)}`);
      if (!value || (comments.length > 0 && !layout.beginsLine(node.start))) return [];
      const edit = { ...span, text: `${comments.join("")}return ${value}${dialect.hasBraces ? ";" : ""}` };
      return [
        {
          ...span,
          message: "Returned the condition itself, in place of an if that chose true or false.",
          edits: [edit],
        },
      ];
    }),
};

/** A rule that puts a plainer expression in place of one that is used for its truth. */
function simplifying(
  name: string,
  message: string,
  simpler: (logic: Logic, node: Node) => string | undefined,
): Rule {
  return {
    name,
    changes: ({ file, dialect: { logic }, layout }) =>
      file.tree.nodes.flatMap((node): Change[] => {
        const text = simpler(logic, node);
        if (!text || !layout.isOneLine(node) || !logic.isTested(node) || !logic.admits(node)) return [];
        return [{ start: node.start, end: node.end, message, edits: [layout.replacing(node, text)] }];
      }),
  };
}

export const redundantComparison: Rule = simplifying(
  "redundant-comparison",
  "Removed a comparison with true or false that changed nothing.",
  (logic, node) => {
    const choice = logic.choiceOf(node);
    if (choice) {
      const [ifTrue, ifFalse] = [logic.literalOf(choice[1]), logic.literalOf(choice[2])];
      if (ifTrue === undefined || ifFalse !== !ifTrue) return undefined;
      return ifFalse ? logic.negation(choice[0]) : logic.isBoolean(choice[0]) ? choice[0].text : undefined;
    }
    const comparison = logic.comparisonOf(node);
    if (!comparison || !/^(?:==|!=|is|is not)$/.test(comparison.operator.type)) return undefined;
    const { left, operator, right } = comparison;
    const [value, literal] =
      logic.literalOf(right) === undefined ? [right, logic.literalOf(left)] : [left, logic.literalOf(right)];
    if (literal === undefined || !logic.isBoolean(value)) return undefined;
    return literal === /^(?:==|is)$/.test(operator.type) ? value.text : logic.negation(value);
  },
);

export const negatedComparison: Rule = simplifying(
  "negated-comparison",
  "Wrote a negated comparison as its opposite.",
  (logic, node) => {
    const inner = logic.negatedIn(node);
    return inner && logic.opposite(withoutParentheses(inner));
  },
);
