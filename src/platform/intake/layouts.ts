import type { Finding, Tree } from "./finding.ts";
import { folderPerAuthor } from "./layouts/folder-per-author.ts";
import type { Layout, Purpose } from "./layouts/layout.ts";
import { pathPerAuthor } from "./layouts/path-per-author.ts";
import { tableAtTop } from "./layouts/table-at-top.ts";

/** The most particular first: the first one that recognises a tree labels it. */
const layouts: readonly Layout[] = [tableAtTop, pathPerAuthor, folderPerAuthor];

export async function labelTree(
  tree: Tree,
  purpose: Purpose,
  given: readonly Tree[],
): Promise<readonly Finding[]> {
  for (const layout of layouts) {
    const labelled = await layout.label(tree, purpose, given);
    if (labelled) return labelled;
  }
  return tree.findings;
}
