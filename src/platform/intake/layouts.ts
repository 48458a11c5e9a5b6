import type { FileTree, FoundItem } from "./finding.ts";
import { folderPerAuthor } from "./layouts/folder-per-author.ts";
import type { CorpusLayout, Purpose } from "./layouts/layout.ts";
import { pathPerAuthor } from "./layouts/path-per-author.ts";
import { tableAtTop } from "./layouts/table-at-top.ts";

/** The most particular first: the first one that recognises a tree labels it. */
const layouts: readonly CorpusLayout[] = [tableAtTop, pathPerAuthor, folderPerAuthor];

export async function labelTree(
  tree: FileTree,
  purpose: Purpose,
  given: readonly FileTree[],
): Promise<readonly FoundItem[]> {
  for (const layout of layouts) {
    const labelled = await layout.label(tree, purpose, given);
    if (labelled) return labelled;
  }
  return tree.findings;
}
