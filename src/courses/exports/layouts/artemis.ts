import { indicesByValue } from "../../../core/lists.ts";
import { isArchive, withoutFormatEnding } from "../../../platform/intake/tree/format.ts";
import type { ExportContents, HandIn } from "../hand-in.ts";
import { isContainer, type Member, partsUnder } from "../levels.ts";
import type { ExportLayout } from "./layout.ts";

interface Reading {
  readonly member: Member;
  readonly exercise: string;
  readonly participation: string;
  readonly login: string;
}

const ANONYMOUS: RegExp = /^student-submission(\.git|\d*)$/;

/** Participations are numbered across the whole server, so low numbers are more likely the parts of one task. */
const LOWEST_PARTICIPATION: number = 100;

/** An exercise's title and a login can hold numbers too, so a name may be read in several ways. */
function readingsOf(member: Member): Reading[] {
  const name = withoutFormatEnding(member.name);
  return [...name.matchAll(/(?<=-.+)-(\d+)(?=-.)/g)].map(({ index, 0: whole, 1: number }) => ({
    member,
    exercise: name.slice(0, index),
    participation: number!,
    login: name.slice(index + whole.length + 1),
  }));
}

function areRepositories(readings: readonly Reading[]): boolean {
  const logins = new Set(readings.map(({ login }) => login));
  return (
    new Set(readings.map(({ participation }) => participation)).size === readings.length &&
    readings.some(({ participation }) => Number(participation) >= LOWEST_PARTICIPATION) &&
    (2 * logins.size > readings.length || [...logins].every((login) => ANONYMOUS.test(login)))
  );
}

/** `cs1-Lab2-12413-aruiz.zip`: course, exercise, a number for each participation, and the login. */
export const artemis: ExportLayout = {
  name: "Artemis",
  async read({ members }): Promise<ExportContents | undefined> {
    const repositories = members.filter(isContainer);
    const readings = repositories.flatMap(readingsOf);
    const matches = [...indicesByValue(readings.map(({ exercise }) => exercise)).values()]
      .map((indices) => indices.map((index) => readings[index]!))
      .find((some) => some.length > Math.max(1, repositories.length / 2) && areRepositories(some));
    if (matches === undefined) return undefined;
    const isAnonymous = matches.every(({ login }) => ANONYMOUS.test(login));
    return {
      handIns: matches.map(
        ({ member, participation, login }): HandIn => ({
          people: [{ name: login, key: participation, id: isAnonymous ? undefined : login }],
          parts: partsUnder(isArchive(member.name) ? member.name : undefined, member),
        }),
      ),
      anonymous: isAnonymous ? "Export the repositories again, without anonymising them." : undefined,
    };
  },
};
