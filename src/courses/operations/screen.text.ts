import { indicesByValue, pick } from "../../core/lists.ts";
import { counted, grouped, percent, signed, someOf } from "../../core/wording.ts";
import type { Closing } from "../../platform/operation/operation.ts";
import { table, wrapped } from "../../platform/operation/terminal.ts";
import { verdictWords } from "../../style/detection/wording.ts";
import { groupsOfCopies } from "../screening/copy-groups.ts";
import {
  findingInWords,
  GROUPS_CAVEAT,
  KIND_CAVEATS,
  membersByRole,
  remarksOn,
} from "../screening/finding-wording.ts";
import type { ScreenedAssignment, ScreenedStudent } from "../screening/schema.ts";
import { marginOf, matchOf } from "../screening/standing.ts";
import {
  CONSISTENT_CAVEAT,
  calibrationInWords,
  checksInWords,
  detectionsInWords,
  RANKING_CAVEAT,
  REVIEW_CAVEAT,
  ROLE_LABELS,
  sampleRanking,
  summaryInWords,
  VERDICT_LABELS,
} from "../screening/wording.ts";
import type { ScreenInput, ScreenResult } from "./screen.declaration.ts";

function exportRow(assignment: ScreenedAssignment, index: number): string[] {
  const { name, layout, medianTime, role, submissions, starterShare } = assignment;
  const starter = starterShare >= 0.005 ? `, ${percent(starterShare, 0)} starter code` : "";
  const date = medianTime ? ` around ${medianTime.slice(0, 10)}` : "";
  return [
    `${index + 1}.`,
    name,
    ROLE_LABELS[role].toLowerCase(),
    layout,
    counted(submissions, "submission") + date + starter,
  ];
}

function remarks(each: ScreenedStudent, all: boolean): string[] {
  const { score, threshold, assignment, verdict, findings } = each;
  const match = matchOf(each);
  const where = all ? ` in ${assignment}` : "";
  return [
    ...findings.map((finding) => findingInWords(finding, all)),
    ...(verdict === "review" && marginOf(each) !== undefined
      ? [`Score ${signed(score!)}${where}; marked if under ${signed(threshold!)}.`]
      : []),
    ...remarksOn(each),
    ...(match ? [`The style is like ${match.student}'s, which is no finding about either.`] : []),
  ];
}

/** As many names to a line as fit, and none split over two. */
function nameLines(names: readonly string[]): string[] {
  const unbroken = names.map((name) => name.replaceAll(" ", "\0")).join(", ");
  return wrapped(unbroken).map((line) => `  ${line.replaceAll("\0", " ")}`);
}

function section(verdict: ScreenedStudent["verdict"], result: ScreenResult): string[] {
  const students = result.students.filter((each) => each.verdict === verdict);
  if (students.length === 0) return [];
  // What is said of several students, such as that the class is too small, is said once.
  const groups = [...indicesByValue(students.map((each) => remarks(each, result.all).join("\n")))];
  return [
    "",
    `${VERDICT_LABELS[verdict]} (${grouped(students.length)})`,
    ...groups
      .toSorted(([a], [b]) => Number(a === "") - Number(b === ""))
      .flatMap(([said, members]) => [
        ...nameLines(
          pick(students, members)
            .map(({ student }) => student)
            .sort(),
        ),
        ...said
          .split("\n")
          .flatMap((remark) => wrapped(remark))
          .map((line) => `    ${line}`),
      ]),
  ];
}

function groupsSection(result: ScreenResult): string[] {
  const groups = groupsOfCopies(result);
  if (groups.length === 0) return [];
  return [
    "",
    `Groups that share code (${grouped(groups.length)})`,
    ...groups.flatMap(({ assignment, members, others }, at) => {
      const lines = [
        ...membersByRole(members).map(
          ([role, some]) => `${role}: ${some.map(({ student }) => student).join(", ")}`,
        ),
        ...(others.length > 0 ? [`Also in the work of ${someOf(others)}`] : []),
      ];
      return [
        `  Group ${at + 1}${result.all ? `, in ${assignment}` : ""}`,
        ...lines.flatMap((line) => wrapped(line)).map((line) => `    ${line}`),
      ];
    }),
    ...wrapped(GROUPS_CAVEAT).map((line) => `  ${line}`),
  ];
}

function rankingSection(result: ScreenResult): string[] {
  const ranking = sampleRanking(result);
  if (ranking.length === 0) return [];
  return [
    "",
    "Most like the chat model's samples",
    ...ranking.map(({ rank, student }) => `  ${rank}. ${student}`),
    ...wrapped(RANKING_CAVEAT).map((line) => `  ${line}`),
  ];
}

function checkLines(result: ScreenResult): string[] {
  return checksInWords(result).flatMap(({ title, answer, reason = "" }) => [
    `  ${title}. ${answer}`,
    ...wrapped(reason).map((line) => `    ${line}`),
  ]);
}

function detectorSection({ students }: ScreenResult): string[] {
  const said = students.map(({ detection }) => {
    if (!detection) return "";
    const { title } = verdictWords[detection.verdict];
    return detection.score === undefined ? `${title}: ${detection.reason}.` : `${title}.`;
  });
  if (said.every((words) => words === "")) return [];
  return [
    "",
    "Detector",
    ...[...indicesByValue(said)].flatMap(([words, members]) => [
      ...nameLines(
        pick(students, members)
          .map(({ student }) => student)
          .sort(),
      ),
      ...wrapped(words).map((line) => `    ${line}`),
    ]),
  ];
}

export function screenText(result: ScreenResult): string[] {
  const has = (verdict: string): boolean => result.students.some((each) => each.verdict === verdict);
  const kinds = new Set(result.students.flatMap(({ findings }) => findings.map(({ kind }) => kind)));
  const caveats = [
    ...(has("review") ? [[REVIEW_CAVEAT, ...[...kinds].map((kind) => KIND_CAVEATS[kind])].join(" ")] : []),
    ...(has("consistent") ? [CONSISTENT_CAVEAT] : []),
  ];
  return [
    ...table(result.assignments.map(exportRow)),
    "",
    summaryInWords(result),
    ...checkLines(result),
    ...section("review", result),
    ...groupsSection(result),
    ...rankingSection(result),
    ...section("not-enough-evidence", result),
    ...section("consistent", result),
    ...detectorSection(result),
    ...[...result.classNotes, calibrationInWords(result), detectionsInWords(result) ?? [], ...caveats]
      .flat()
      .flatMap((text) => ["", ...wrapped(text)]),
  ];
}

export function screenClosing(_: ScreenResult, { key }: ScreenInput): Closing {
  return { notes: key === undefined ? [] : [`The key to the pseudonyms is in ${key}. Keep it to yourself.`] };
}
