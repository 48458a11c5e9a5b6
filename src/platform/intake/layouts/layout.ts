import type { FileTree, FoundItem } from "../finding.ts";
import type { DateOrder } from "../options.ts";

export interface Purpose {
  /** True for known work; false for files to attribute, whose folders say nothing about authors. */
  readonly needsAuthors: boolean;
  readonly dateOrder?: DateOrder;
}

/** A way of telling author, task and time from where files lie and what lies beside them. */
export interface CorpusLayout {
  /** Returns every item of the tree, labelled or skipped, or undefined if the tree has another layout. */
  label(
    tree: FileTree,
    purpose: Purpose,
    given: readonly FileTree[],
  ): Promise<readonly FoundItem[] | undefined>;
}
