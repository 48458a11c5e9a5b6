// Turns the three checks' results for one student into findings, each with the files behind it.

import { groupedBy, sum } from "../../core/lists.ts";
import type { SubmittedFile } from "../course.ts";
import { FEWEST_PART_TOKENS } from "./comparing/parts.ts";
import type { Share } from "./copying/roles.ts";
import type { Grounds } from "./evidence/evidence.ts";
import type { HandInResult } from "./hand-ins.ts";
import { OWN_SCORE, scoreOf } from "./judging/parts.ts";
import type { JudgedPart } from "./judging/style.ts";
import { formatterRate, type Judgement } from "./judging/verdict.ts";
import type { ScreenedPart, ScreeningFinding } from "./schema.ts";
import type { SubtractedFile } from "./subtraction.ts";
import { type Work, WRITING } from "./work.ts";

/** The student's other code is added later, unless their other writing is given. */
export type Found = Omit<Grounds, "known"> & Partial<Pick<Grounds, "known">>;

export interface StudentStyle {
  readonly judgement: Judgement;
  readonly parts: readonly JudgedPart[];
  /** The false-alarm rate of all the tests of style, and of the test of whole submissions alone. */
  readonly rate: number;
  readonly wholeRate: number;
}

function namesOf(files: readonly SubmittedFile[]): string[] {
  return files.map(({ name }) => name).sort();
}

/** Those with a known role come first. */
export function copyFindings(
  shares: readonly Share[],
  handIns: readonly HandInResult[],
  names: readonly string[],
): Found[] {
  return shares
    .toSorted((a, b) => Number(a.role === "unknown") - Number(b.role === "unknown"))
    .map(({ assignment, matches, others, role, writer }) => {
      const files = handIns[assignment]!.files.filter(({ submitted }) =>
        matches.some(({ own }) => own === submitted),
      );
      const finding: ScreeningFinding = {
        ...{ kind: "copy", assignment: names[assignment]!, files: namesOf(files) },
        ...{ with: [...others], role, writer },
      };
      return { finding, files, shared: matches };
    });
}

/** A file that is known to be shared has its finding already, and its role says what style makes of it. */
export function styleFindings(
  { judgement, parts, rate, wholeRate }: StudentStyle,
  shared: ReadonlySet<SubtractedFile>,
  names: readonly string[],
): Found[] {
  const found = (
    assignment: number,
    files: readonly SubtractedFile[],
    rest: Partial<ScreeningFinding>,
  ): Found => ({
    finding: {
      kind: "style",
      assignment: names[assignment]!,
      files: namesOf(files),
      falseAlarmRate: rate,
      ...rest,
    },
    files,
  });
  const isMostlyShared = ({ files, tokens }: Work): boolean =>
    2 * sum(files.map((file) => (shared.has(file) ? file.facts.codeTokens : 0))) > tokens;
  const marked = judgement.marked.map(({ finding }) => finding);
  const wholes = marked
    .filter(({ sample }) => !isMostlyShared(sample))
    .map(({ sample, known, withoutLayout }) => ({
      ...found(sample.assignment, sample.files, {
        scope: sample.language === WRITING ? "writing" : "submission",
        ...(withoutLayout && { withoutLayout, falseAlarmRate: formatterRate(wholeRate) }),
      }),
      ...(sample.language === WRITING && { known: known.flatMap(({ files }) => files) }),
    }));
  const covered = new Set([...shared, ...wholes.flatMap(({ files }) => files)]);
  const unlike = parts.filter(({ isUnlike, file }) => isUnlike && !covered.has(file));
  const files = unlike.filter(({ lines }) => !lines);
  return [
    ...wholes,
    ...[...groupedBy(files, ({ assignment }) => assignment)].map(([assignment, own]) =>
      found(
        assignment,
        own.map(({ file }) => file),
        { scope: "files" },
      ),
    ),
    ...unlike
      .filter((part) => !files.some(({ file }) => file === part.file))
      .map(({ assignment, file, lines }) => found(assignment, [file], { scope: "part", lines })),
  ];
}

/** Seven in ten of other people's stretches score under this. */
const DOUBTED_SCORE: number = 0.5;

function styleOf(part: JudgedPart): ScreenedPart["style"] {
  if (part.isUnlike) return "unlike";
  return scoreOf(part) >= OWN_SCORE ? "own" : "unclear";
}

/** Every file that holds code of the student's. It is listed in stretches where one of them is in doubt. */
export function describeParts(
  { assignment, language }: Work,
  { files }: HandInResult,
  judged: readonly JudgedPart[],
  names: readonly string[],
): ScreenedPart[] {
  const byFile = groupedBy(judged, ({ file }) => file);
  return files
    .filter(({ facts }) => facts.codeTokens > 0)
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((file): ScreenedPart[] => {
      const place = { assignment: names[assignment]!, file: file.name };
      const own = byFile.get(file) ?? [];
      const whole = own.find(({ lines }) => !lines);
      const isShort = file.language === language && file.facts.codeTokens < FEWEST_PART_TOKENS;
      if (!whole) return [{ ...place, style: isShort ? "too-short" : "unclear" }];
      const isSplit =
        !whole.isUnlike &&
        own.some(({ isUnlike, lines, toRest }) => isUnlike || (lines && toRest < DOUBTED_SCORE));
      return (isSplit ? own.filter(({ lines }) => lines) : [whole])
        .sort((a, b) => (a.lines?.[0] ?? 0) - (b.lines?.[0] ?? 0))
        .map((part) => ({ ...place, lines: part.lines, style: styleOf(part), score: scoreOf(part) }));
    });
}
