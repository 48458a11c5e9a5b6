import type { Student } from "../course.ts";

type Known = Pick<Student, "name" | "aliases">;

function spellingsOf({ name, aliases }: Known): Set<string> {
  return new Set([name, ...aliases].map((alias) => alias.normalize("NFKC").toLowerCase()));
}

function bySpelling<Person extends Known>(people: readonly Person[]): Map<string, Person[]> {
  const index = new Map<string, Person[]>();
  for (const person of people) {
    for (const spelling of spellingsOf(person)) {
      if (!index.has(spelling)) index.set(spelling, []);
      index.get(spelling)!.push(person);
    }
  }
  return index;
}

/**
 * Finds people who were recorded earlier among a course's students. A roster changes their names, and may join two
 * of them, but leaves their aliases. Each record gets at most one student, and each student at most one record.
 */
export function matchByAliases<Earlier extends Known, Present extends Known>(
  records: readonly Earlier[],
  students: readonly Present[],
): Map<Earlier, Present> {
  const [holders, studentsBySpelling] = [bySpelling(records), bySpelling(students)];
  const pairs = students.flatMap((student) => {
    const shared = new Map<Earlier, string[]>();
    for (const spelling of spellingsOf(student)) {
      for (const record of holders.get(spelling) ?? [])
        shared.set(record, [...(shared.get(record) ?? []), spelling]);
    }
    return [...shared].flatMap(([record, spellings]) => {
      // One system's number can be someone else's in another, so a shared number counts only if it is the student's name.
      const isNamed = spellings.some(
        (each) => /\D/.test(each) || each === student.name || each === record.name,
      );
      const isDistinct = spellings.some((each) => studentsBySpelling.get(each)!.length === 1);
      return isNamed && isDistinct ? { record, student, shared: spellings.length } : [];
    });
  });
  // Of two records that fit equally, the one with fewer aliases wins, since the other may hold someone else's too.
  pairs.sort((a, b) => b.shared - a.shared || a.record.aliases.length - b.record.aliases.length);
  const matches = new Map<Earlier, Present>();
  const matched = new Set<Present>();
  for (const { record, student } of pairs) {
    if (matches.has(record) || matched.has(student)) continue;
    matches.set(record, student);
    matched.add(student);
  }
  return matches;
}
