// Keeps out of a student's history what may not be in their hand.

import { groupedBy, sum } from "../../core/lists.ts";
import type { Student, SubmittedFile } from "../course.ts";
import type { Share } from "./copying/roles.ts";
import { filesIn } from "./copying/shared-code.ts";
import { type HandInResult, withoutFiles } from "./hand-ins.ts";
import type { Scope } from "./judging/peer-group.ts";
import { FEWEST_KNOWN_TOKENS } from "./work.ts";

/**
 * A writer's file stays. Shared code whose writer is unknown may be the student's own, so it stays where too little
 * would be left without it.
 */
export function withCleanHistories(
  handIns: ReadonlyMap<Student, readonly HandInResult[]>,
  shares: readonly Share[],
  machineLike: ReadonlySet<SubmittedFile>,
  { screened, all }: Scope,
): Map<Student, HandInResult[]> {
  const sharesOf = groupedBy(shares, ({ student }) => student);
  const isHistory = (assignment: number): boolean => all || !screened.has(assignment);
  const clean = ({ name }: Student, own: readonly HandInResult[]): HandInResult[] => {
    const without = (roles: readonly Share["role"][]): HandInResult[] => {
      const shared = new Set(
        sharesOf
          .get(name)
          ?.filter(({ role }) => roles.includes(role))
          .flatMap(filesIn),
      );
      return withoutFiles(
        own,
        ({ submitted }, assignment) =>
          isHistory(assignment) &&
          !own[assignment]!.work!.trusted &&
          (shared.has(submitted) || machineLike.has(submitted)),
        "its code is shared with someone or like a chat model's",
      );
    };
    const strict = without(["receiver", "neither", "unknown"]);
    const left = sum(strict.map(({ work }, assignment) => (work && isHistory(assignment) ? work.tokens : 0)));
    return left >= FEWEST_KNOWN_TOKENS ? strict : without(["receiver", "neither"]);
  };
  return new Map([...handIns].map(([student, own]) => [student, clean(student, own)]));
}
