import { counted, someOf } from "../../../core/wording.ts";
import { type Identity, indexBy, provenApart } from "./identity.ts";
import { namesOf } from "./match.ts";
import { givenNameFirst, runTogether, wordsOf } from "./spelling.ts";

/** More people than this under one spelling are taken for namesakes. */
const MOST_LOOKALIKES: number = 8;

/** Warns of namesakes, students missing from the roster, and names that may be one person's. */
export function warningsAbout(names: ReadonlyMap<Identity, string>, hasRoster: boolean): string[] {
  const identities = [...names.keys()];
  const named = (some: readonly Identity[]): string[] => some.map((identity) => names.get(identity)!);
  const doubtful = identities.filter(({ doubt }) => doubt !== undefined);
  const certain = identities.filter(({ doubt }) => doubt === undefined);
  const unlisted = hasRoster ? certain.filter(({ enrolled }) => !enrolled) : [];
  const alike = [
    ...new Set(
      lookalikes(certain).map((pair) =>
        named(pair)
          .map((name) => `"${name}"`)
          .join(" and "),
      ),
    ),
  ];
  return [
    doubtful.length > 0 &&
      `Students share a name, and their work cannot be told apart across exports: ${someOf(named(doubtful))}. Rename their folders to give each a name of their own.`,
    unlisted.length > 0 &&
      `${counted(unlisted.length, "student is", "students are")} in the exports but not in the roster: ${someOf(named(unlisted))}.`,
    alike.length > 0 &&
      `These may each be one person, but are kept apart: ${someOf(alike)}. A roster (--roster) with each student's name, login and email on one row settles it.`,
  ].filter((warning) => warning !== false);
}

function lookalikes(identities: readonly Identity[]): Identity[][] {
  const bySpelling = indexBy(identities, (identity) => namesOf(identity).flatMap(looseSpellings));
  const pairs: Identity[][] = [];
  for (const holders of bySpelling.values()) {
    if (holders.length > MOST_LOOKALIKES) continue;
    for (const [index, first] of holders.entries()) {
      for (const second of holders.slice(index + 1))
        if (!provenApart([first, second])) pairs.push([first, second]);
    }
  }
  return pairs;
}

/** The name's spellings, also without middle names and in the way that logins are made: "aruiz", "ruiza". */
function looseSpellings(name: string): string[] {
  const [first, ...rest] = wordsOf(givenNameFirst(name.replace(/@.*/, "")));
  const last = rest.at(-1);
  if (first === undefined || last === undefined) return runTogether(name);
  return [...runTogether(name), first + last, last + first, first[0] + last, last + first[0]];
}
