import type { Edit } from "../../syntax/disguise/edits.ts";
import type { Span } from "../../syntax/parser.ts";
import type { Understood } from "../analysis/analyse.ts";
import type { Dialect } from "./dialect.ts";
import type { Layout } from "./layout.ts";

export interface Subject {
  readonly file: Understood;
  readonly layout: Layout;
  readonly dialect: Dialect;
  /** Whether every name that another file could see has to stay. */
  readonly keepsNames: boolean;
}

/** One improvement. Its span covers all that it touches; of changes that overlap, the inner waits for a later round. */
export interface Change extends Span {
  /** Where it is reported, if not at its start. */
  readonly at?: number;
  /** Its name, if not its rule's. */
  readonly rule?: string;
  readonly message: string;
  readonly edits?: readonly Edit[];
  /** Tree to take out, leaving its comments. */
  readonly removals?: readonly Span[];
}

export interface Rule {
  readonly name: string;
  changes(subject: Subject): Change[];
}
