import { indicesByValue, pick } from "../../../core/lists.ts";
import { instantOf } from "../../../core/time.ts";
import { someOf } from "../../../core/wording.ts";
import { tidyName } from "../../../platform/intake/assemble.ts";
import { headingKey } from "../../../platform/intake/table/columns.ts";
import type { Row } from "../../../platform/intake/table/rows.ts";
import type { HandIn, Part, Person } from "../hand-in.ts";
import { LATER_ATTEMPT } from "../times.ts";

/** A file with its row of the table. */
export interface Listed extends Part {
  readonly row: Row;
  readonly time?: string;
}

export function toHandIns(work: readonly Listed[]): HandIn[] {
  const people = work.map(personOf);
  const owners = new Map<string, string | undefined>();
  for (const [index, { segments }] of work.entries()) {
    const { key } = people[index]!;
    for (const folder of foldersOf(segments))
      owners.set(folder, owners.has(folder) && owners.get(folder) !== key ? undefined : key);
  }
  return [...indicesByValue(people.map(({ key }) => key)).values()].map((indices) => {
    // A student's work starts below the first folder that holds nobody else's.
    const parts = pick(work, indices)
      .map((part) => {
        const start = foldersOf(part.segments).findIndex((folder) => owners.get(folder) !== undefined) + 1;
        return { ...part, segments: part.segments.slice(start) };
      })
      .sort((a, b) => instantOf(a.time) - instantOf(b.time));
    return { people: [people[indices[0]!]!], time: parts.at(-1)!.time, parts: withoutEarlier(parts) };
  });
}

export function foldersOf(segments: readonly string[]): string[] {
  return segments.slice(1).map((_, index) =>
    segments
      .slice(0, index + 1)
      .join("/")
      .normalize(),
  );
}

/** Each row has its own time, so only a file of the same name, for the same exercise, replaces another. */
function withoutEarlier(oldestFirst: readonly Listed[]): Part[] {
  const slot = ({ row, segments }: Listed): string => [row.labels.task, ...segments].join("/");
  const last = new Map(oldestFirst.map((part) => [slot(part), part.time]));
  return oldestFirst.map((part) =>
    part.time && part.time !== last.get(slot(part)) ? { ...part, reason: LATER_ATTEMPT } : part,
  );
}

function personOf({ row: { labels }, segments }: Listed): Person {
  const cells = new Map(
    Object.entries(labels.attributes ?? {}).map(([heading, cell]) => [headingKey(heading), cell]),
  );
  const name = tidyName(labels.author ?? segments[0]!.replace(/\.\w+$/, ""));
  // Dodona's "id" is the student's. Without a "submission_id" beside it, it may be the row's.
  const id =
    cells.get("studentid") ??
    cells.get("userid") ??
    (cells.has("submissionid") ? cells.get("id") : undefined);
  const email = cells.get("email");
  return { name, key: id ?? email ?? name.toLowerCase(), id, email };
}

/** Without ids, two attempts look just like two namesakes. */
export function namesakeWarning(handIns: readonly HandIn[]): string | undefined {
  const names = handIns
    .filter(({ people: [person] }) => (person!.id ?? person!.email) === undefined)
    .filter(({ parts }) => new Set(parts.map(({ segments }) => segments.join("/"))).size < parts.length)
    .map(({ people: [person] }) => person!.name);
  if (names.length === 0) return undefined;
  return `info.csv lists several submissions under one name: ${someOf(names)}. If they are different people's, add a student_id column.`;
}
