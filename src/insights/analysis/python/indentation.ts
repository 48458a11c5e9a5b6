import type { Node, Tree } from "../../../syntax/tree.ts";
import { statementsOf } from "../grammar.ts";

const TAB_STOP: number = 8;

/** How far a node is indented, if it begins a logical line. */
function columnOf(text: string, { start }: Node): number | undefined {
  let from = start;
  while (text[from - 1] === " " || text[from - 1] === "\t") from--;
  if (from > 0 && (text[from - 1] !== "\n" || text[from - 2] === "\\")) return undefined;
  return [...text.slice(from, start)].reduce(
    (column, blank) => (blank === " " ? column + 1 : column + TAB_STOP - (column % TAB_STOP)),
    0,
  );
}

/** The grammar lets an empty block or a stray indent pass, where Python does not. */
export function isWellIndented({ text, nodes }: Tree): boolean {
  return nodes.every((node) => {
    if (/^(?:elif|else|except|finally)_clause$/.test(node.type))
      return columnOf(text, node) === (columnOf(text, node.parent!) ?? columnOf(text, node));
    if (node.type !== "block" && node.type !== "module") return true;
    const statements = statementsOf(node);
    const columns = statements.flatMap((statement) => columnOf(text, statement) ?? []);
    if (node.type === "module") return columns.every((column) => column === 0);
    const outer = columnOf(text, node.parent!) ?? -1;
    return statements.length > 0 && columns.every((column) => column === columns[0] && column > outer);
  });
}
