import type { Course } from "../course.ts";

const MOST_FIELDS: number = 6;

/** Maps each key to its owner, or to undefined if it has several. */
function soleOwners(
  claims: readonly (readonly [key: string, owner: string])[],
): Map<string, string | undefined> {
  const owners = new Map<string, string | undefined>();
  for (const [key, owner] of claims)
    owners.set(key, owners.has(key) && owners.get(key) !== owner ? undefined : owner);
  return owners;
}

function fieldsOf(text: string): string[] {
  return text
    .normalize()
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter((field) => field !== "");
}

/** Maps each name, login and number that only one student has to that student's pseudonym. */
export function pseudonymsByAlias(
  { students }: Course,
  pseudonyms: ReadonlyMap<string, string>,
): Map<string, string> {
  const owners = soleOwners(
    students.flatMap(({ name, aliases }) => aliases.map((alias) => [alias, pseudonyms.get(name)!] as const)),
  );
  return new Map([
    ...[...owners].flatMap(([alias, owner]) => (owner ? [[alias, owner] as const] : [])),
    ...pseudonyms,
  ]);
}

/** Tells whose a path is. A course lists only the files that were read, so for the rest the first alias decides. */
export function createOwnerFinder(
  course: Course,
  pseudonyms: ReadonlyMap<string, string>,
): (path: string) => string | undefined {
  const ofFile = soleOwners(
    course.assignments
      .flatMap(({ submissions }) => submissions)
      .flatMap(({ student, files, reports = [] }) =>
        [...files, ...reports].map(({ id }) => [id, pseudonyms.get(student)!] as const),
      ),
  );
  const ofAlias = soleOwners(
    [...pseudonymsByAlias(course, pseudonyms)].flatMap(([alias, owner]) =>
      /^\d{0,3}$/.test(alias) ? [] : [[fieldsOf(alias).join(" "), owner] as const],
    ),
  );
  const roots = course.assignments.flatMap(({ path, joined = [] }) => [path, ...joined]);
  return (path) => {
    if (ofFile.has(path)) return ofFile.get(path);
    const root = roots.find((each) => path.startsWith(`${each}/`));
    const fields = root === undefined ? [] : fieldsOf(path.slice(root.length));
    for (const start of fields.keys()) {
      for (let end = Math.min(fields.length, start + MOST_FIELDS); end > start; end--) {
        const owner = ofAlias.get(fields.slice(start, end).join(" "));
        if (owner) return owner;
      }
    }
    return undefined;
  };
}
