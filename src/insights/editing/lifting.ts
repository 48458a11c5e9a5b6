import type { Edit } from "../../syntax/edits.ts";
import type { Span } from "../../syntax/parser.ts";
import { firstFrom, startingIn } from "../../syntax/spans.ts";
import { type Node, siblingOf } from "../../syntax/tree.ts";
import type { Editor } from "./editor.ts";

/** What a body holds, taken out of its braces and moved left. */
export interface Lifted extends Span {
  /** The edits shift its lines and remove its closing brace. The caller must replace the text before `start`. */
  readonly edits: readonly Edit[];
}

function contentOf({ layout, semantics }: Editor, body: Node, indent: string): Span {
  const statements = semantics.statementsOf(body);
  const isBraced = semantics.hasBraces && semantics.isBlock(body);
  const opening = isBraced ? body.children[0]! : siblingOf(body, -1)!;
  const start =
    startingIn(layout.comments, { start: opening.end, end: statements[0]!.start })[0]?.start ??
    statements[0]!.start;
  let end = isBraced ? layout.skipBack(body.end - 1, " \t\n") : body.end;
  // Without braces, only indentation says that a comment after the last statement belongs to the body.
  for (
    let next = firstFrom(layout.comments, end);
    !semantics.hasBraces && next < layout.comments.length;
    next++
  ) {
    const comment = layout.comments[next]!;
    if (layout.skipBack(comment.start, " \t\n") > end || !layout.indentAt(comment.start).startsWith(indent))
      break;
    end = comment.end;
  }
  return { start, end };
}

/**
 * Lifts the statements of `body` to `indent`. The caller will delete the text from `header` to the body, so this
 * gives undefined if that text holds a comment.
 */
export function lift(editor: Editor, header: number, body: Node, indent: string): Lifted | undefined {
  const { layout, semantics, program } = editor;
  const statements = semantics.statementsOf(body);
  if (statements.length === 0) return undefined;
  const leading = statements.find(({ start }) => layout.beginsLine(start));
  const from = layout.indentAt((leading ?? statements[0]!).start);
  const content = contentOf(editor, body, from);
  if (layout.hasComments({ start: header, end: content.start })) return undefined;
  const endsInComment = content.end > statements.at(-1)!.end;
  if (semantics.hasBraces && endsInComment && !layout.endsLine(body.end)) return undefined;
  // Python 2 counts a tab as reaching the next multiple of eight, so mixed indentation cannot be shifted as text.
  const isMixed = ({ start }: Node): boolean =>
    layout.beginsLine(start) && /\t | \t|\f/.test(layout.indentAt(start) + from + indent);
  if (
    !semantics.hasBraces &&
    program.nodesIn(body).some((node) => /(?:statement|definition|clause)$/.test(node.type) && isMixed(node))
  )
    return undefined;
  const closing = content.end < body.end ? [{ start: content.end, end: body.end, text: "" }] : [];
  return { ...content, edits: [...layout.shifting(content, from, indent), ...closing] };
}
