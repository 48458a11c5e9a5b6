import { mean } from "../../core/lists.ts";
import { quantile } from "../../core/statistics.ts";
import { percent, signed, someOf } from "../../core/wording.ts";
import type { Share } from "./copying/roles.ts";
import type { HandInResult } from "./hand-ins.ts";
import type { Cohort, StyleFinding } from "./judging/cohort.ts";
import { startedFormatting } from "./judging/formatters.ts";
import { OWN_SCORE } from "./judging/parts.ts";
import type { ScreenedStudent, ScreeningFinding } from "./schema.ts";
import { isDoubt } from "./standing.ts";

type Notes = ScreenedStudent["notes"];

/** A class's style has faded when its median score falls below this share of the usual one. */
const FADED_SHARE = 0.7;

/** What must be said beside one student's verdict on a hand-in. */
export function notesOn(
  handIn: HandInResult,
  finding: StyleFinding | undefined,
  names: readonly string[],
): Notes {
  const problems = handIn.work ? (handIn.submission?.problems ?? []) : [];
  const odd = finding?.odd.map(({ assignment }) => names[assignment]!) ?? [];
  const possible: (Notes[number] | false | undefined)[] = [
    odd.length > 0 && {
      kind: "odd-history",
      message: `Left out of the comparison, as unlike the student's ${finding?.known.some(({ trusted }) => trusted) ? "trusted" : "other"} work: ${someOf(odd)}.`,
    },
    problems.length > 0 && { kind: "unreadable", message: `Not read: ${someOf(problems, 3)}.` },
    handIn.work &&
      handIn.files.some(({ carriedOver }) => carriedOver) && {
        kind: "carried-over",
        message: "Code carried over from the student's earlier work was left out.",
      },
  ];
  return possible.filter((note) => !!note);
}

/** Only for a student whose work is in no doubt, since a chat model's code looks formatted too. */
export function notesOnFormatting(finding: StyleFinding): Notes {
  const message =
    "The new code is laid out as a formatter leaves it, and the earlier code is not. The rest is in the student's style, so starting to use a formatter would explain the change.";
  return finding.score >= OWN_SCORE && startedFormatting(finding) ? [{ kind: "formatter", message }] : [];
}

export function notesOnParts(parts: ScreenedStudent["parts"]): Notes {
  const hasSeveral = parts.some(({ assignment }) => assignment !== parts[0]!.assignment);
  const places = parts
    .filter(({ style }) => style !== "own")
    .map(({ file, assignment, lines }) => {
      const place = hasSeveral ? `${file} in ${assignment}` : file;
      return lines ? `${place} (lines ${lines[0]} to ${lines[1]})` : place;
    });
  const message = `Unclear or too short to tell, so the verdict does not speak for: ${someOf(places, 4)}.`;
  return places.length > 0 ? [{ kind: "unsure-parts", message }] : [];
}

/** They name nobody, since notes are printed. */
export function notesOnCopies(
  earlier: readonly Share[],
  repeats: readonly { readonly assignment: number }[],
  names: readonly string[],
): Notes {
  const note = (kind: Notes[number]["kind"], some: typeof repeats, say: (where: string) => string): Notes => {
    const where = [...new Set(some.map(({ assignment }) => names[assignment]!))];
    return where.length > 0 ? [{ kind, message: say(someOf(where)) }] : [];
  };
  const [wrote, others] = [true, false].map((is) => earlier.filter(({ role }) => (role === "writer") === is));
  return [
    ...note(
      "earlier-copy",
      others!,
      (where) =>
        `Code in ${where} is also in someone else's work. Screen every assignment (--all) to see it.`,
    ),
    ...note(
      "earlier-copy",
      wrote!,
      (where) => `Code that the student probably wrote for ${where} is also in someone else's work.`,
    ),
    ...note(
      "own-earlier-work",
      repeats,
      (where) => `Code in ${where} is also in the student's own archived work.`,
    ),
  ];
}

export function notesOnWriting(
  writing: ScreenedStudent["writing"],
  findings: readonly ScreeningFinding[],
): Notes {
  if (!writing) return [];
  const isCodeMarked = findings.some((finding) => finding.scope !== "writing" && isDoubt(finding));
  const { assignment, score, threshold } = writing;
  const said = `The writing in ${assignment} is ${score < threshold ? "unlike" : "like"} the student's other writing`;
  if (score >= threshold) return isCodeMarked ? [{ kind: "writing", message: `${said}.` }] : [];
  const figures = `it scores ${signed(score)}, and is marked if under ${signed(threshold)}`;
  const code = isCodeMarked ? "" : " The code is in their usual style.";
  return [{ kind: "writing", message: `${said}: ${figures}.${code}` }];
}

/** What changed for the whole class in one screened assignment. */
export function classNotesOn(assignment: number, name: string, cohorts: readonly Cohort[]): string[] {
  return cohorts.flatMap(({ findings, history }) => {
    const own = findings.filter(({ sample }) => sample.assignment === assignment);
    if (own.length === 0) return [];
    const formatted = mean(own.map((finding) => Number(startedFormatting(finding))));
    const median = (scored: readonly { score: number }[]): number =>
      quantile(
        scored.map(({ score }) => score),
        0.5,
      );
    const hasFaded = history.length > 0 && median(own) < FADED_SHARE * median(history);
    return [
      formatted > 0.5 &&
        `In ${name}, ${percent(formatted, 0)} of the class seem to have started using a formatter.`,
      hasFaded &&
        `In ${name} the whole class is less like its other work than usual (a median score of ${median(own).toFixed(1)} against ${median(history).toFixed(1)}), as after a new formatter, topic or style guide, or if most had help. The threshold was lowered to match, so less can be caught.`,
    ].filter((note) => note !== false);
  });
}
