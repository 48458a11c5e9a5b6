import type { UnusedTable } from "../../../syntax/language.ts";
import { childOf, type Node, siblingOf } from "../../../syntax/tree.ts";
import type { Unused } from "../findings.ts";
import { partsOf } from "../grammar.ts";
import type { ProgramTree } from "../program.ts";
import { type Uses, unused } from "./uses.ts";

/** Whether an item is marked as public, or has an attribute through which a tool may use it. */
export function isExported(item: Node, { exportMarks = [] }: UnusedTable): boolean {
  return childOf(item, ...exportMarks) !== undefined || exportMarks.includes(siblingOf(item, -1)?.type ?? "");
}

/** The name of a package that is imported by its path. */
function packageName(statement: Node): Node[] {
  const [first, path] = partsOf(statement);
  if (path) return first!.type === "package_identifier" ? [first!] : [];
  // Only a path of one word is sure to be the package's name.
  return /^"[a-z]+"$/.test(first!.text) ? [first!.children[1]!] : [];
}

/** The names that end an import's paths, and the names that they are given with `as`. */
function lastNames(statement: Node, program: ProgramTree): Node[] {
  const isLast = (node: Node): boolean => {
    const next = program.nodes[node.index + 1]?.type ?? "";
    return /^[,;}]$|^from$/.test(siblingOf(node, 1)?.type ?? ";") && !/^(\.|::|as)$/.test(next);
  };
  return program.within(statement).filter((node) => node.type === "identifier" && isLast(node));
}

export function unusedImports(program: ProgramTree, uses: Uses, table: UnusedTable): Unused[] {
  const { imports } = table;
  if (!imports || table.includesFiles?.test(program.text)) return [];
  const comments = program.comments.map((comment) => program.textOf(comment));
  const documented = new Set(
    comments.filter((text) => text.startsWith("/**")).flatMap((text) => text.match(/\w+/g) ?? []),
  );
  return program
    .all([imports.type])
    .filter((statement) => !isExported(statement, table))
    .flatMap((statement) =>
      (imports.byPath ? packageName(statement) : lastNames(statement, program))
        .filter(({ text }) => !imports.implicit?.test(text) && !documented.has(text))
        .filter((name) => !uses.isMentioned(name, program.root, statement))
        .map((name) => unused("import", name)),
    );
}
