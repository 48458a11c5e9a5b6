import type { Finding, Tree } from "../finding.ts";
import type { DateOrder } from "../options.ts";

export interface Purpose {
  /** True for known work; false for files to attribute, whose folders say nothing about authors. */
  readonly needsAuthors: boolean;
  readonly dateOrder?: DateOrder;
}

/** A way of telling author, task and time from where files lie and what lies beside them. */
export interface Layout {
  /** Every finding of the tree, labelled or skipped; or nothing, if the tree is not laid out this way. */
  label(tree: Tree, purpose: Purpose, given: readonly Tree[]): Promise<readonly Finding[] | undefined>;
}
