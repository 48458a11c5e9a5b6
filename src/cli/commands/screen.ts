import type { Command } from "commander";
import { indicesByValue, pick } from "../../core/lists.ts";
import { counted, grouped, percent, signed } from "../../core/wording.ts";
import type { ScreenResult } from "../../courses/operations/result.ts";
import type { ScreenOptions } from "../../courses/operations/screen.ts";
import type { ScreenedAssignment, ScreenedStudent } from "../../courses/screening/schema.ts";
import {
  CONSISTENT_CAVEAT,
  calibrationInWords,
  detectionsInWords,
  REVIEW_CAVEAT,
  ROLE_LABELS,
  remarksOn,
  summaryInWords,
  VERDICT_LABELS,
} from "../../courses/screening/wording.ts";
import { DEFAULT_KEY } from "../../platform/operation/options.ts";
import type { Concealment } from "../../platform/operation/report.ts";
import { verdictWords } from "../../style/detection/wording.ts";
import { command, htmlOption, repeated, seedOption, share } from "../options.ts";
import { type Flags, perform } from "../perform.ts";
import { printable, table, wrapped } from "../text.ts";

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
  const { score, threshold, assignment, match, verdict } = each;
  const where = all ? ` in ${assignment}` : "";
  return [
    ...(verdict === "review"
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
  const groups = [...indicesByValue(students.map((each) => remarks(each, result.all).join(" ")))];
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
        ...wrapped(said).map((line) => `    ${line}`),
      ]),
  ];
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

function describe(result: ScreenResult): string[] {
  const has = (verdict: string): boolean => result.students.some((each) => each.verdict === verdict);
  const caveats = [
    ...(has("review") ? [REVIEW_CAVEAT] : []),
    ...(has("consistent") ? [CONSISTENT_CAVEAT] : []),
  ];
  return [
    ...table(result.assignments.map(exportRow)),
    "",
    summaryInWords(result),
    ...(["review", "not-enough-evidence", "consistent"] as const).flatMap((verdict) =>
      section(verdict, result),
    ),
    ...detectorSection(result),
    ...[...result.classNotes, calibrationInWords(result), detectionsInWords(result) ?? [], ...caveats]
      .flat()
      .flatMap((text) => ["", ...wrapped(text)]),
  ];
}

export const screenCommand: Command = command(
  "screen",
  "find whose latest submission is unlike their earlier work",
)
  .argument("<export...>", "one download for each assignment, oldest first; the last is screened")
  .option("--starter <path>", "code that the class was given; may be repeated", repeated)
  .option("--roster <file>", "a CSV that ties names, logins and numbers together")
  .option("--layout <pattern>", "the paths of an unknown system, such as '{student}_*_{file}'")
  .option("--join <export>", "is the same assignment as the export before it; may be repeated", repeated)
  .option("--keep-order", "take the exports in the order given, whatever their names and dates say")
  .option("--trusted <export>", "supervised work; may be repeated", repeated)
  .option("--exclude <student:assignment>", "leave out a proven case; may be repeated", repeated)
  .option("--all", "screen every assignment against the others")
  .option(
    "--false-alarm-rate <share>",
    "the share of honest students that may be marked (default: 2%)",
    share,
  )
  .option("--name-matches", "name a classmate whose style a marked submission is in")
  .option("--detector <model>", "also say whether the work resembles a machine's")
  .option(
    "--human <corpus>",
    "known-human work from this setting, for the detector; may be repeated",
    repeated,
  )
  .addOption(htmlOption)
  .option("--csv <file>", "also write a table for a gradebook")
  .option("--anonymise", "replace names and logins everywhere")
  .option("--key <file>", `anonymise, and keep the key here (default: ${DEFAULT_KEY})`)
  .addOption(seedOption)
  .action(async (exports: string[], flags: ScreenOptions & Flags) => {
    const { screen } = await import("../../courses/operations/screen.ts");
    const { refuseSameOutputs } = await import("../../platform/store/output.ts");
    const { csv, html, roster, detector, human = [], starter = [], trusted = [] } = flags;
    const key = flags.key ?? (flags.anonymise ? DEFAULT_KEY : undefined);
    refuseSameOutputs([html, csv, key]);
    let concealment: Concealment | undefined;
    const onAnonymised = (given: Concealment): void => {
      concealment = given;
    };
    await perform(flags, (listeners) => screen({ ...flags, ...listeners, exports, onAnonymised }), describe, {
      given: [...trusted, ...exports, ...starter, ...human, roster ?? [], detector ?? []].flat(),
      report: async (result) => (await import("../../courses/pages/report.tsx")).screeningReport(result),
      concealment: () => concealment,
    });
    if (html === undefined && !flags.json && !flags.quiet)
      console.error("Add --html report.html for a page on each student, with their code side by side.");
    if (csv !== undefined) console.error(`Wrote ${printable(csv)}.`);
    if (key !== undefined)
      console.error(`The key to the pseudonyms is in ${printable(key)}. Keep it to yourself.`);
  });
