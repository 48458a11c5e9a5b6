import type { Edit } from "../../../syntax/disguise/edits.ts";
import type { Branch } from "../dialect.ts";
import { lift } from "../lifting.ts";
import type { Change, Rule, Subject } from "../rule.ts";

/** The edits that make a later branch a statement of its own, on a new line. */
function parting(subject: Subject, { keyword, condition, body }: Branch, indent: string): Edit[] | undefined {
  const { layout, dialect } = subject;
  const start = layout.beginsLine(keyword.start)
    ? layout.lineStart(keyword.start)
    : layout.skipBack(keyword.start);
  const text = (layout.beginsLine(keyword.start) ? "" : "\n") + indent;
  if (!condition) {
    const lifted = lift(subject, keyword.start, body, indent);
    return lifted && [{ start, end: lifted.start, text }, ...lifted.edits];
  }
  const end = dialect.hasBraces ? layout.skipForward(keyword.end) : keyword.end - "if".length;
  return layout.text.startsWith("if", end) ? [{ start, end, text }] : undefined;
}

export const needlessElse: Rule = {
  name: "needless-else",
  changes: (subject) =>
    subject.dialect.conditionals.flatMap(({ node, branches }): Change[] => {
      const { layout, dialect } = subject;
      const last = branches.at(-1)!;
      if (last.condition || !dialect.isSequence(node.parent!) || !layout.beginsLine(node.start)) return [];
      if (
        !branches.slice(0, -1).every(({ body }) => dialect.jumps(body)) ||
        !dialect.canLift(last.body, node)
      )
        return [];
      // Within a loop or a branch, a row of ifs is harder to follow than one chain.
      const isOutermost = subject.file.tree.language.structure.functions.includes(
        node.parent!.parent?.type ?? "",
      );
      const parted = branches
        .slice(isOutermost ? 1 : -1)
        .map((branch) => parting(subject, branch, layout.indentAt(node.start)));
      if (!parted.at(-1)) return [];
      const edits = parted.every(Boolean) ? parted.flatMap((some) => some!) : parted.at(-1);
      const message = "Removed an else that follows a return or another jump.";
      return [{ start: node.start, end: node.end, at: last.keyword.start, message, edits }];
    }),
};
