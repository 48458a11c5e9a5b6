import { groupedBy } from "../../core/lists.ts";
import type { Span } from "../../syntax/parser.ts";

export type UnusedKind = "macro" | "type" | "constant" | "variable" | "function" | "import" | "include";

/** A definition that nothing uses. */
export interface Unused extends Span {
  readonly kind: UnusedKind;
  readonly name: string;
  /** Where it is one of the comma-separated items of a statement. */
  readonly list?: { readonly statement: Span; readonly items: readonly Span[] };
  /** The text to delete. It is missing unless deleting it has been shown to change nothing. */
  readonly removal?: Span;
  /** Working out its value may do something that matters. */
  readonly hasEffect?: boolean;
  /** Other unused code names it, so it cannot be deleted alone. */
  readonly servesUnused?: boolean;
  /** It only declares a function whose definition is unused too. */
  readonly isPrototype?: boolean;
}

/** Statements that can never run. */
export interface Unreachable extends Span {
  readonly cause: "jump" | "false-condition";
  /** Dead code can still matter: it may declare a name, or make its function a generator. */
  readonly isRemovable: boolean;
}

/** A definition that could be deleted if it is unused, and the names that it mentions. */
export interface Removable extends Unused {
  readonly uses: readonly string[];
}

/** The definitions that no chain of mentions leads to from `roots`. */
export function unmentioned(definitions: readonly Removable[], roots: Iterable<string>): Unused[] {
  const live = new Set(roots);
  const byName = groupedBy(definitions, ({ name }) => name);
  // A set's iterator also visits what is added on the way.
  for (const name of live) {
    for (const { uses } of byName.get(name) ?? []) for (const used of uses) live.add(used);
  }
  return definitions.filter(({ name }) => !live.has(name)).map(({ uses: _, ...unused }) => unused);
}
