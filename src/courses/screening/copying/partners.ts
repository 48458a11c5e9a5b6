// Partners may share code, so what they share cannot be held to the style of either.

import { groupedBy, sum } from "../../../core/lists.ts";
import type { Student } from "../../course.ts";
import { type HandInResult, withoutFiles } from "../hand-ins.ts";
import type { SubtractedFile } from "../subtraction.ts";
import { bareLines } from "./bare-lines.ts";
import type { CopyPlan } from "./shared-code.ts";

function isMostlyIn({ ownSource }: SubtractedFile, others: ReadonlySet<string>): boolean {
  const lines = bareLines(ownSource);
  const shared = lines.filter((line) => others.has(line));
  return 2 * sum(shared.map(({ length }) => length)) > sum(lines.map(({ length }) => length));
}

/** The hand-ins less each file that is mostly in a partner's work for the same assignment too. */
export function withoutPartnersCode(
  handIns: ReadonlyMap<Student, readonly HandInResult[]>,
  teams: CopyPlan["teams"],
): Map<Student, readonly HandInResult[]> {
  const byName = new Map([...handIns].map(([{ name }, own]) => [name, own]));
  const memberships = teams.flatMap((team) => team.map((member) => ({ member, team })));
  const teamsOf = groupedBy(memberships, ({ member }) => member);
  const alone = ({ name }: Student, own: readonly HandInResult[]): readonly HandInResult[] => {
    const partners = teamsOf.get(name)?.flatMap(({ team }) => team.filter((member) => member !== name));
    if (!partners) return own;
    const theirs = own.map((_, assignment) => {
      const files = partners.flatMap((partner) => byName.get(partner)![assignment]!.files);
      return new Set(files.flatMap(({ source }) => bareLines(source)));
    });
    return withoutFiles(
      own,
      (file, assignment) => isMostlyIn(file, theirs[assignment]!),
      "its code is shared with a partner",
    );
  };
  return new Map([...handIns].map(([student, own]) => [student, alone(student, own)]));
}
