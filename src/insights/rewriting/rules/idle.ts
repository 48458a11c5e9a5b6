import type { Node } from "../../../syntax/tree.ts";
import { precedesElse } from "../lifting.ts";
import type { Change, Rule, Subject } from "../rule.ts";

/** Whether the statement only does what would happen anyway after `last`, the end of a block. */
function isExit({ dialect }: Subject, statement: Node, last: Node): boolean {
  const exit = dialect.exitOf(last.parent!);
  return (
    exit !== undefined &&
    statement.text.replace(/\s*;$/, "") === exit &&
    dialect.statementsOf(last.parent!).at(-1) === last
  );
}

export const emptyElse: Rule = {
  name: "empty-else",
  changes: (subject) =>
    subject.dialect.conditionals.flatMap(({ node, branches }): Change[] => {
      const { layout, dialect } = subject;
      const { keyword, condition, body } = branches.at(-1)!;
      const isIdle = (statement: Node): boolean =>
        statement.text === ";" || statement.type === "pass_statement" || isExit(subject, statement, node);
      if (condition || !dialect.statementsOf(body).every(isIdle) || precedesElse(subject, node)) return [];
      // A comment there says that the author thought about the case.
      const span = { start: keyword.start, end: body.end };
      if (layout.hasComments({ start: span.start, end: layout.lineEnd(span.end) })) return [];
      return [{ ...span, message: "Removed an else that does nothing.", removals: [span] }];
    }),
};

export const idleStatement: Rule = {
  name: "idle-statement",
  changes: (subject) =>
    subject.file.tree.nodes.filter(subject.dialect.isBlock).flatMap((block) => {
      const statements = subject.dialect.statementsOf(block);
      const isIdle = (node: Node): boolean => node.type === "pass_statement" || isExit(subject, node, node);
      // Something has to stay, and a string that came first would be a docstring.
      const stays = statements.find((node) => !isIdle(node));
      if (
        !stays ||
        /^\w{0,2}["']/.test(stays.text) ||
        statements.some(({ type }) => type.startsWith("preproc"))
      )
        return [];
      return statements
        .filter((node) => isIdle(node) && subject.dialect.isPlain(node))
        .map((node) => ({
          start: node.start,
          end: node.end,
          message: `Removed a ${node.children[0]!.text} that changes nothing.`,
          removals: [node],
        }));
    }),
};
