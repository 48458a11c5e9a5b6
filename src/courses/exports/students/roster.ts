import { readFile } from "node:fs/promises";
import { InputError } from "../../../core/errors.ts";
import { formatSize, limits } from "../../../core/limits.ts";
import { tidyName } from "../../../platform/intake/assemble.ts";
import { requireUtf8 } from "../../../platform/intake/encoding.ts";
import { headingKey } from "../../../platform/intake/table/columns.ts";
import { type Header, linesBelow, possibleHeaders } from "../../../platform/intake/table/lines.ts";
import { decodeText, looksBinary } from "../../../platform/intake/text.ts";
import { unreadableReason } from "../../../platform/intake/tree/entry.ts";
import { inspectPaths } from "../../../platform/intake/tree/given.ts";
import { folded, participantName } from "./spelling.ts";

/** One person of the roster. */
export interface Enrolled {
  /** The one to show comes first. */
  readonly names: readonly string[];
  /** Logins, addresses and numbers. */
  readonly ids: readonly string[];
}

// In GitHub Classroom's roster, "identifier" is the instructor's word and "name" is the student's own.
const HEADINGS = {
  full: /^(fullname|student|studentname|displayname|sortablename|vollständigername|nomcomplet|nombrecompleto)$/,
  given: /^(student)?(first|given|fore)(names?)?$/,
  family: /^(student)?(last|family|sur)(names?)?$/,
  identifier: /^((roster)?identifier|identifiant|identificador)$/,
  other: /^(names?|preferredname|alias(es)?\d*|(moodle|canvas|blackboard|brightspace|gradescope)(name)?)$/,
  id: /^(github|(sis|canvas|github|moodle|blackboard|brightspace|gradescope|student|user|orgdefined|integration|net|[su])?(user|login)?(id|idnumber|number|no|login|username|handle|user)|(student|school)?e?mail(address)?)\d*$/,
} as const;
type Role = keyof typeof HEADINGS;

const PARTICIPANT: RegExp = /^\p{L}[\p{L}/]*(?: |(?<=\/in)|(?<=[^\p{Script=Latin}]))(\d+)$/u;

/** Rows of Canvas's gradebook. */
const NOBODY: RegExp = /^(points possible|student, test|test student)$/i;

export async function readRoster(path: string): Promise<Enrolled[]> {
  const text = await readTableFile(path, "the roster");
  const header = findHeader(text, path);
  const roles = header.cells.map(roleOf);
  const people = new Map<string, Enrolled>();
  for (const { number, cells } of linesBelow(header, { path, text })) {
    // A spreadsheet that separates with semicolons leaves the comma of "Ruiz, Ana" unquoted.
    const row = roles.length === 1 ? [cells.filter(Boolean).join(", ")] : cells;
    if (row.slice(roles.length).some(Boolean)) {
      throw new InputError(
        `${path}:${number} has more cells than the header.\nQuote any cell that holds the separator.`,
      );
    }
    const person = toEnrolled((role) =>
      row.filter((cell, column) => roles[column] === role && /[\p{L}\d]/u.test(cell)).map(tidyName),
    );
    if (person.names.length === 0 || NOBODY.test(person.names[0]!)) continue;
    for (const name of [...person.names, ...person.ids]) requireUtf8(name, `${path}:${number}`);
    // Someone in two sections has two rows. Rows with nothing but a name may be namesakes.
    people.set(
      person.ids.length > 0 ? folded([person.names[0], ...person.ids].join("|")) : `:${number}`,
      person,
    );
  }
  if (people.size === 0)
    throw new InputError(`${path} lists no students.\nGive it a row for each, below the header.`);
  return [...people.values()];
}

/** `what` names the table in messages. */
export async function readTableFile(path: string, what: string): Promise<string> {
  const { stats } = inspectPaths([path])[0]!;
  const refuse = (cause: string): InputError =>
    new InputError(`${path} ${cause}.\nGive ${what} as a CSV file.`);
  if (!stats.isFile()) throw refuse("is not a file");
  if (stats.size > limits.tableSize)
    throw refuse(`is over the limit of ${formatSize(limits.tableSize)} for a table`);
  const bytes = await readFile(path).catch((error) => {
    throw refuse(unreadableReason(error));
  });
  const text = decodeText(bytes);
  if (looksBinary(text)) throw refuse("is not text");
  return text;
}

function roleOf(heading: string): Role | undefined {
  return (Object.keys(HEADINGS) as Role[]).find((role) => HEADINGS[role].test(headingKey(heading)));
}

/** The line with the most headings, since a title can hold one too. */
function findHeader(text: string, path: string): Header {
  const known = ({ cells }: Header): number => cells.filter(roleOf).length;
  const [header] = possibleHeaders(text)
    .filter(known)
    .sort((a, b) => known(b) - known(a) || b.cells.length - a.cells.length);
  if (header) return header;
  throw new InputError(
    `${path} has no header that names students; it starts with ${JSON.stringify(text.trimStart().split("\n", 1)[0]!.slice(0, 80))}.\n` +
      'Head its columns "name" (or "first name" and "last name"), "login", "email" or "id".',
  );
}

function toEnrolled(cells: (role: Role) => string[]): Enrolled {
  const [given] = cells("given");
  const [family] = cells("family");
  const fragments = [given ?? [], family ?? []].flat();
  // Beside a surname, "name" is the first name.
  const joined =
    given === undefined && family !== undefined ? [...cells("other").slice(0, 1), family] : fragments;
  const names = [
    ...cells("full"),
    ...(joined.length > 0 ? [joined.join(" ")] : []),
    ...cells("identifier"),
    ...cells("other"),
    // Moodle's grading worksheet has "Participant 48213", in the instructor's language.
    ...[...cells("identifier"), ...cells("id")].flatMap(
      (cell) => PARTICIPANT.exec(cell)?.slice(1).map(participantName) ?? [],
    ),
  ];
  // Brightspace puts "#" before numbers and logins, and a spreadsheet may put ".0" after.
  const ids = [...cells("id"), ...cells("identifier").filter((cell) => !cell.includes(" "))].map((id) =>
    id.replace(/^#|(?<=^\d+)\.0$/g, ""),
  );
  return { names: names.length > 0 ? names : ids.slice(0, 1), ids };
}
