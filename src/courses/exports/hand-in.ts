import type { FoundItem } from "../../platform/intake/finding.ts";

/** Someone as one export knows them. */
export interface Person {
  /** The name or login, as the export spells it. */
  readonly name: string;
  /** Tells them from everyone else in this export, and means nothing in another. */
  readonly key: string;
  /** A number or login that is theirs in every export of this layout. */
  readonly id?: string;
  readonly email?: string;
  /** Where `name` is a login. */
  readonly fullName?: string;
  /** Other numbers or logins, such as the university's own, by which a roster may know them. */
  readonly otherIds?: readonly string[];
}

/** Something found in a student's work. */
export interface Part {
  readonly found: FoundItem;
  /** The names that lead to it, without what the LMS added. */
  readonly segments: readonly string[];
  /** Why it does not count, where the layout knows. */
  readonly reason?: string;
}

/** One attempt, by one person or by a group. */
export interface HandIn {
  readonly people: readonly Person[];
  /** In ISO 8601. */
  readonly time?: string;
  /** The name of the group that handed it in. `people` then holds those of its members who are known. */
  readonly group?: string;
  /** Set where students send files one at a time, so that it replaces only the earlier files that it repeats. */
  readonly addsFiles?: boolean;
  readonly parts: readonly Part[];
}

/** Who handed in what in one export. */
export interface ExportContents {
  readonly handIns: readonly HandIn[];
  readonly starter?: readonly Part[];
  /** What the LMS wrote about the export itself. */
  readonly own?: readonly FoundItem[];
  /** By path, the names that the system took off the files. The export is read again with them. */
  readonly realNames?: ReadonlyMap<string, string>;
  readonly warning?: string;
  /** Set where anonymous marking hid the names. It says how to get them. */
  readonly anonymous?: string;
  /** What may stand before every name, the likeliest first. The other exports settle which does. */
  readonly prefixes?: readonly string[];
  /** Whether the export's own name gave the first of them. */
  readonly statesPrefix?: boolean;
}

export interface Export extends ExportContents {
  readonly path: string;
  readonly layout: string;
  /** Every file in the export, whether or not a student handed it in. */
  readonly findings: readonly FoundItem[];
}

/** Joins the pieces that one person handed in at one time. */
export function joinPieces(pieces: readonly HandIn[]): HandIn[] {
  const joined = new Map<string, HandIn & { parts: Part[] }>();
  for (const piece of pieces) {
    const key = `${piece.people[0]!.key}\0${piece.time}`;
    if (!joined.has(key)) joined.set(key, { ...piece, parts: [] });
    for (const part of piece.parts) joined.get(key)!.parts.push(part);
  }
  return [...joined.values()];
}

/** Someone known by their address alone, whose login usually starts it. */
export function byAddress(email: string, ...otherIds: string[]): Person {
  return { name: email, key: email.toLowerCase(), email, otherIds: [email.split("@")[0]!, ...otherIds] };
}
