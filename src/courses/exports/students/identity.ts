import type { Person } from "../hand-in.ts";
import type { Enrolled } from "./roster.ts";

/** One person in one export. */
export interface Mention {
  readonly person: Person;
  /** The position of the export. */
  readonly assignment: number;
  readonly layout: string;
}

/** Mentions, and at most one row of the roster, that are known to be one person. */
export class Identity {
  readonly mentions: Mention[];
  enrolled: Enrolled | undefined;
  doubt: string | undefined;
  /** Set on a row of the roster whose name others have too. */
  isContested: boolean = false;
  private joinedTo: Identity | undefined;

  constructor(mentions: Mention[], enrolled?: Enrolled) {
    this.mentions = mentions;
    this.enrolled = enrolled;
  }

  /** The identity that this one has been merged into, or else itself. */
  get root(): Identity {
    return this.joinedTo?.root ?? this;
  }

  /** Whether some export tells this person from namesakes. */
  get hasId(): boolean {
    return this.mentions.some(({ person }) => person.id !== undefined || person.email !== undefined);
  }

  absorb(other: Identity): void {
    if (other === this) return;
    this.mentions.push(...other.mentions);
    this.enrolled ??= other.enrolled;
    other.joinedTo = this;
  }
}

export function rootsOf(identities: Iterable<Identity>): Identity[] {
  return [...new Set([...identities].map(({ root }) => root))];
}

/** The identities that each key belongs to. */
export function indexBy(
  identities: readonly Identity[],
  keysOf: (identity: Identity) => string[],
): Map<string, Identity[]> {
  const index = new Map<string, Identity[]>();
  for (const identity of identities) {
    for (const key of new Set(keysOf(identity))) {
      if (!index.has(key)) index.set(key, []);
      index.get(key)!.push(identity);
    }
  }
  return index;
}

/** Whether one export, or the roster, lists two of them side by side. */
export function listedApart(identities: readonly Identity[]): boolean {
  return anyShared(identities, ({ mentions, enrolled }) => [
    ...mentions.map(({ assignment }) => assignment),
    ...(enrolled ? ["roster"] : []),
  ]);
}

/** Whether they are at least two people. Equal ids are already merged, so two with ids from one system differ. */
export function provenApart(identities: readonly Identity[]): boolean {
  const systems = ({ mentions }: Identity): string[] =>
    mentions.filter(({ person }) => person.id ?? person.email).map(({ layout }) => layout);
  return listedApart(identities) || anyShared(identities, systems);
}

function anyShared(
  identities: readonly Identity[],
  marksOf: (identity: Identity) => (string | number)[],
): boolean {
  const marks = identities.flatMap((identity) => [...new Set(marksOf(identity))]);
  return new Set(marks).size < marks.length;
}
