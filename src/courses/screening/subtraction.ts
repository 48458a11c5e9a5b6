import type { LedgerEntry } from "../../core/corpus.ts";
import type { Document } from "../../core/document.ts";
import { indicesByValue, pick } from "../../core/lists.ts";
import type { Context } from "../../core/runtime.ts";
import { extractAll } from "../../style/views/extraction.ts";
import type { Assignment, Course, SubmittedFile } from "../course.ts";
import { EarlierFiles } from "../starter/carried-over.ts";
import { repeatedHeaderLines } from "../starter/header.ts";
import { withoutLines } from "../starter/lines.ts";
import { signatureLines } from "../starter/signature.ts";
import { findStarterLines } from "../starter/starter.ts";
import type { OwnFile } from "./own-work.ts";

/** Changes what the ledger says of a file. */
export type LedgerNote = (
  file: SubmittedFile,
  status: LedgerEntry["status"],
  reason: string | undefined,
) => void;

export interface SubtractedFile extends OwnFile {
  /** The file as the ledger knows it. */
  readonly submitted: SubmittedFile;
  /** What is compared: no starter code, and no lines that only sign the work, which a ghost-writer types too. */
  readonly ownSource: string;
  /** The lines of `source`, from 0, that `ownSource` lacks. */
  readonly ignoredLines: ReadonlySet<number>;
  readonly starterCharacters: number;
  readonly carriedOver: boolean;
}

type Unread = Omit<SubtractedFile, "facts">;

function repeatedHeadersOf({ assignments }: Course): Map<string, Set<string>> {
  const submissions = assignments.flatMap((assignment) => assignment.submissions);
  const sources = submissions.map(({ files }) => files.map(({ source }) => source));
  const byStudent = indicesByValue(submissions.map(({ student }) => student));
  return new Map([...byStudent].map(([student, own]) => [student, repeatedHeaderLines(pick(sources, own))]));
}

function subtractFrom(
  { name, submissions, starter = [] }: Assignment,
  given: readonly Document[],
  earlier: Map<string, EarlierFiles>,
  headers: ReadonlyMap<string, ReadonlySet<string>>,
): Unread[] {
  // A group's files stand under each member, and must count once.
  const distinct = [...new Map(submissions.map((each) => [each.files[0], each])).values()].filter(
    ({ files }) => files.length > 0,
  );
  const found = findStarterLines(
    distinct.map(({ files }) => files.map(({ source }) => source)),
    [...given, ...starter].map(({ source }) => source),
  );
  const subtracted = distinct.flatMap(({ student, files }, index) =>
    files.map((file, place): Unread => {
      const { source } = file;
      const starterLines = found[index]![place]!;
      const carried = (earlier.get(student)?.carriedInto(source) ?? []).filter(
        (line) => !starterLines.has(line),
      );
      const setAside = new Set([...starterLines, ...carried]);
      const ignoredLines = new Set([...setAside, ...signatureLines(source, headers.get(student))]);
      return {
        ...file,
        submitted: file,
        assignment: name,
        starterLines: setAside,
        ownSource: withoutLines(source, ignoredLines),
        ignoredLines,
        starterCharacters: source.length - withoutLines(source, starterLines).length,
        carriedOver: carried.length > 0,
      };
    }),
  );
  for (const { student, files } of submissions) {
    if (!earlier.has(student)) earlier.set(student, new EarlierFiles());
    for (const { source } of files) earlier.get(student)!.add(source);
  }
  return subtracted;
}

/** Each submitted file, with what the student did not write for its assignment taken out. */
export async function subtractStarter(
  course: Course,
  given: readonly Document[],
  note: LedgerNote,
  context: Context,
): Promise<Map<SubmittedFile, SubtractedFile>> {
  const earlier = new Map<string, EarlierFiles>();
  const headers = repeatedHeadersOf(course);
  const files = course.assignments.flatMap((assignment) => subtractFrom(assignment, given, earlier, headers));
  // What is left of a file seldom parses, so the ledger hears about the whole.
  const cut = files.filter(({ source, ownSource }) => source !== ownSource);
  const texts = [...files.map(({ ownSource, language }) => ({ source: ownSource, language })), ...cut];
  const facts = await extractAll({ families: [], texts }, context);
  const wholeFacts = new Map(cut.map((file, index) => [file, facts[files.length + index]!]));
  return new Map(
    files.map((file, index) => {
      note(file.submitted, "used-with-errors", (wholeFacts.get(file) ?? facts[index]!).problem);
      return [file.submitted, { ...file, facts: facts[index]! }];
    }),
  );
}
