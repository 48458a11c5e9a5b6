import { basename, dirname, resolve } from "node:path";
import { groupedBy } from "../../../core/lists.ts";
import { memoised } from "../../../core/memoised.ts";
import type { FileTree, FoundItem } from "../finding.ts";
import { withoutFormatEnding } from "../tree/format.ts";
import { authorLevel, looksPersonal, topShape } from "./folder-shape.ts";
import type { CorpusLayout } from "./layout.ts";

// The paths given are judged together, once.
const personalAmong = memoised(personalTrees);

/** `corpus/*` as the shell expands it: each of several paths holds one author's files. */
export const pathPerAuthor: CorpusLayout = {
  async label(tree, { needsAuthors }, given): Promise<FoundItem[] | undefined> {
    if (!needsAuthors || given.length < 2) return undefined;
    if (!personalAmong(given).has(tree)) return undefined;
    const author = withoutFormatEnding(basename(resolve(tree.path)));
    return tree.findings.map((found) => (found.kind === "file" ? { ...found, labels: { author } } : found));
  },
};

function personalTrees(given: readonly FileTree[]): Set<FileTree> {
  const folders = given.filter(({ findings }) =>
    findings.some(({ kind, segments }) => kind === "file" && segments.length > 0),
  );
  const byParent = groupedBy(folders, ({ path }) => dirname(resolve(path)));
  return new Set([...byParent.values()].flatMap(personalSiblings));
}

/** `ana/chess/x.py` has the shape of `2025/ana/x.py`, so a folder that could be either follows its siblings. */
function personalSiblings(siblings: readonly FileTree[]): readonly FileTree[] {
  const plainly = siblings.filter(({ findings }) => looksPersonal(topShape(findings)));
  if (2 * plainly.length > siblings.length) return siblings;
  const folders = siblings.flatMap(({ findings }) => authorLevel(findings).folders);
  // A corpus has more authors than there are corpora; a class has more students than each has projects.
  const outnumbered = siblings.length > 2 && siblings.length > folders.length / siblings.length;
  const allAlike = siblings.length > 1 && plainly.length === 0 && new Set(folders).size === 1;
  return outnumbered || allAlike ? siblings : plainly;
}
