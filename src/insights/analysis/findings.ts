import { groupedBy } from "../../core/lists.ts";
import type { Span } from "../../syntax/parser.ts";

export type UnusedKind = "macro" | "type" | "constant" | "variable" | "function" | "import" | "include";

/** A definition that nothing uses, and whose absence nothing could notice. */
export interface Unused extends Span {
  readonly kind: UnusedKind;
  readonly name: string;
  /** Where it is one of the comma-separated items of a statement. */
  readonly list?: { readonly statement: Span; readonly items: readonly Span[] };
}

/** Statements that can never run. */
export interface Unreachable extends Span {
  readonly cause: "jump" | "false-condition";
  /** Dead code can still matter: it may declare a name, or make its function a generator. */
  readonly isRemovable: boolean;
}

/** Something that could go, and the names that it mentions. */
export interface Definition extends Unused {
  readonly uses: readonly string[];
}

/** The definitions that no chain of mentions leads to from `roots`. */
export function unmentioned(definitions: readonly Definition[], roots: Iterable<string>): Unused[] {
  const live = new Set(roots);
  const byName = groupedBy(definitions, ({ name }) => name);
  // A set's iterator also visits what is added on the way.
  for (const name of live) {
    for (const { uses } of byName.get(name) ?? []) for (const used of uses) live.add(used);
  }
  return definitions.filter(({ name }) => !live.has(name)).map(({ uses: _, ...unused }) => unused);
}
