import { Identity, indexBy, listedApart, type Mention, provenApart, rootsOf } from "./identity.ts";
import type { Enrolled } from "./roster.ts";
import { folded, givenNameFirst, runTogether, wordsOf } from "./spelling.ts";

/** Joins mentions into people, on the firmest evidence first. Those who might be either of two get a doubt. */
export function matchPeople(mentions: readonly Mention[], roster: readonly Enrolled[]): Identity[] {
  const mentioned = mentions.map((mention) => new Identity([mention]));
  const rows = roster.map((enrolled) => new Identity([], enrolled));
  joinByIds(mentioned);
  joinToRosterByIds(rootsOf(mentioned), rows);
  joinByNames(rootsOf([...rows, ...mentioned]));
  joinToRosterBySpelling(rootsOf(mentioned), rootsOf(rows));
  return rootsOf([...rows, ...mentioned]);
}

export function namesOf({ mentions, enrolled }: Identity): string[] {
  const names = mentions.flatMap(({ person: { name, fullName, email } }) =>
    [name, fullName ?? [], email ?? []].flat(),
  );
  return [...new Set([...names, ...(enrolled?.names ?? [])])];
}

function join(identities: readonly Identity[]): void {
  for (const other of identities) identities[0]!.absorb(other);
}

function joinByIds(mentioned: readonly Identity[]): void {
  const keysOf = ({ mentions: [mention] }: Identity): string[] => {
    const { id, email } = mention!.person;
    return [email ? `email ${folded(email)}` : [], id ? `${mention!.layout} ${folded(id)}` : []].flat();
  };
  for (const holders of indexBy(mentioned, keysOf).values()) {
    // An id that two people have in one export is a placeholder, such as "0".
    if (!listedApart(rootsOf(holders))) join(rootsOf(holders));
  }
}

function joinToRosterByIds(people: readonly Identity[], rows: readonly Identity[]): void {
  const byId = indexBy(rows, ({ enrolled }) => enrolled!.ids.map(folded));
  const byName = indexBy(rows, ({ enrolled }) => enrolled!.names.flatMap(runTogether));
  const claims = new Map<Identity, Identity[]>();
  for (const identity of people) {
    const ids = identity.mentions.flatMap(({ person: { id, otherIds = [], email } }) =>
      [id ?? [], otherIds, email ?? []].flat(),
    );
    const namesakes = namesOf(identity).flatMap((name) => byName.get(wordsOf(name).join("")) ?? []);
    const [row, rival] = new Set(
      ids.flatMap((id) => {
        const holders = byId.get(folded(id)) ?? [];
        // One system's number can be someone else's number in another.
        const needsName = /^\d+$/.test(id) && namesakes.length > 0;
        if (needsName) return holders.filter((holder) => namesakes.includes(holder));
        return holders.length === 1 ? holders : [];
      }),
    );
    if (row && !rival) addClaim(claims, row, identity);
  }
  for (const claim of claims.values()) if (!listedApart(claim)) join(claim);
}

function joinByNames(identities: readonly Identity[]): void {
  const byName = indexBy(identities, (identity) =>
    [
      ...namesOf(identity),
      ...(identity.enrolled?.names.map(givenNameFirst) ?? []),
      ...(identity.enrolled?.ids ?? []),
    ].map(folded),
  );
  // Every doubt is raised before anything is joined, so that the order of the names decides nothing.
  for (const holders of byName.values()) if (provenApart(holders)) raiseDoubt(holders);
  for (const holders of byName.values()) {
    const current = rootsOf(holders);
    if (provenApart(current)) raiseDoubt(current);
    else join(current.filter(({ doubt }) => doubt === undefined));
  }
}

/** "Ruiz Ana", "ruizana" and "ana.ruiz" are the roster's Ana Ruiz, if it has only one. */
function joinToRosterBySpelling(people: readonly Identity[], rows: readonly Identity[]): void {
  const bySpelling = indexBy(rows, ({ enrolled }) => {
    const names = [...enrolled!.names, ...enrolled!.ids.filter((id) => id.includes("@"))];
    // Canvas's quizzes drop every letter outside ASCII.
    return [...names, ...names.map((name) => name.replace(/\P{ASCII}/gu, ""))].flatMap(runTogether);
  });
  const claims = new Map<Identity, Identity[]>();
  for (const identity of people.filter(({ enrolled, doubt }) => !enrolled && !doubt)) {
    const found = rootsOf(namesOf(identity).flatMap((name) => bySpelling.get(wordsOf(name).join("")) ?? []));
    if (found.length > 1) raiseDoubt([identity, ...found]);
    else if (found[0]) addClaim(claims, found[0], identity);
  }
  for (const claim of claims.values()) if (!provenApart(claim)) join(claim);
}

/** Each row's list starts with the row itself. */
function addClaim(claims: Map<Identity, Identity[]>, row: Identity, claimant: Identity): void {
  if (!claims.has(row)) claims.set(row, [row]);
  claims.get(row)!.push(claimant);
}

function raiseDoubt(namesakes: readonly Identity[]): void {
  const rows = namesakes.filter(({ enrolled }) => enrolled).length;
  for (const identity of namesakes) {
    if (identity.hasId || (identity.enrolled && identity.mentions.length > 0)) continue;
    if (identity.enrolled) identity.isContested = true;
    else
      identity.doubt ??= `${rows > 1 ? "the roster has more than one person of this name" : "more than one student has this name"}, and the export does not say which this is`;
  }
}
