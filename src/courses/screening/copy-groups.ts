import { DisjointSets } from "../../core/disjoint-sets.ts";
import { compareText, distinctSorted, groupedBy } from "../../core/lists.ts";
import type { Screening, ScreeningFinding } from "./schema.ts";

export interface GroupMember {
  readonly student: string;
  /** The student's place in the result. */
  readonly place: number;
  readonly finding: ScreeningFinding;
}

export interface GroupOfCopies {
  readonly assignment: string;
  /** By name. */
  readonly members: readonly GroupMember[];
  /** The owners of work that shares the code and has no finding here, such as archived work. */
  readonly others: readonly string[];
}

/** Joins the findings of students who name each other. The largest group comes first. */
export function groupsOfCopies({ students }: Pick<Screening, "students">): GroupOfCopies[] {
  const members = students
    .flatMap(({ student, findings }, place) =>
      findings.flatMap((finding) => (finding.kind === "copy" ? { student, place, finding } : [])),
    )
    .map((member, at) => ({ ...member, at, named: new Set(member.finding.with) }));
  const byStudent = groupedBy(members, ({ student, finding }) => `${finding.assignment}\0${student}`);
  const sets = new DisjointSets();
  const firstToName = new Map<string, number>();
  for (const { student, finding, at, named } of members) {
    for (const name of named) {
      const key = `${finding.assignment}\0${name}`;
      for (const other of byStudent.get(key) ?? []) if (other.named.has(student)) sets.join(at, other.at);
      if (byStudent.has(key)) continue;
      if (!firstToName.has(key)) firstToName.set(key, at);
      sets.join(at, firstToName.get(key)!);
    }
  }
  return [...groupedBy(members, ({ at }) => sets.find(at)).values()]
    .map((group) => {
      const inGroup = new Set(group.map(({ student }) => student));
      return {
        assignment: group[0]!.finding.assignment,
        members: group
          .map(({ student, place, finding }) => ({ student, place, finding }))
          .sort((a, b) => compareText(a.student, b.student)),
        others: distinctSorted(group.flatMap(({ named }) => [...named]).filter((name) => !inGroup.has(name))),
      };
    })
    .sort((a, b) => b.members.length + b.others.length - (a.members.length + a.others.length));
}
