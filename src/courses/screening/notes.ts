import { mean } from "../../core/lists.ts";
import { quantile } from "../../core/statistics.ts";
import { percent, signed, someOf } from "../../core/wording.ts";
import { type HabitName, habits, placeOf } from "../../style/habits/catalogue.ts";
import { looksMachineFormatted, spacingSlips } from "../../style/habits/formatting.ts";
import type { HandInResult } from "./hand-ins.ts";
import type { Cohort, StyleFinding } from "./judging/cohort.ts";
import type { ScreenedStudent } from "./schema.ts";
import type { Work } from "./work.ts";

type Notes = ScreenedStudent["notes"];

/** What a formatter's preset decides, and a tidy person may have done otherwise. */
const PRESET_HABITS: readonly HabitName[] = [
  "tab-indent",
  "indent-two",
  "indent-four",
  "brace-own-line",
  "cuddled-else",
  "single-quotes",
];
const FEWEST_CHANCES = 4;
/** At least this many of the spacing slips that earlier work predicts must be gone. Fewer can be luck. */
const FEWEST_SLIPS_GONE = 6;
/** A class's style has faded when its median score falls below this share of the usual one. */
const FADED_SHARE = 0.7;

function habitsIn(works: readonly Work[]): Float64Array {
  const counts = new Float64Array(2 * habits.length);
  for (const { facts } of works.flatMap(({ files }) => files)) {
    for (const [place, count] of facts.habits.entries()) counts[place]! += count;
  }
  return counts;
}

function startedFormatting({ sample, known }: StyleFinding): boolean {
  const [before, now] = [habitsIn(known), habitsIn([sample])];
  const flipped = (name: HabitName): boolean => {
    const [times, chances] = [2 * placeOf[name], 2 * placeOf[name] + 1];
    const change = Math.abs(before[times]! / before[chances]! - now[times]! / now[chances]!);
    return Math.min(before[chances]!, now[chances]!) >= FEWEST_CHANCES && change > 0.5;
  };
  const { slips, chances } = spacingSlips(before);
  const slipsGone = (slips / chances) * spacingSlips(now).chances - spacingSlips(now).slips;
  return looksMachineFormatted(now) && (slipsGone >= FEWEST_SLIPS_GONE || PRESET_HABITS.some(flipped));
}

/** What must be said beside one student's verdict on a hand-in. */
export function notesOn(
  handIn: HandInResult,
  finding: StyleFinding | undefined,
  names: readonly string[],
): Notes {
  const problems = handIn.work ? (handIn.submission?.problems ?? []) : [];
  const odd = finding?.odd.map(({ assignment }) => names[assignment]!) ?? [];
  const possible: (Notes[number] | false | undefined)[] = [
    finding &&
      startedFormatting(finding) && {
        kind: "formatter",
        message:
          "The new code is laid out as a formatter leaves it, and the earlier code is not laid out that way. Starting to use a formatter would explain a change of layout.",
      },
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

export function notesOnWriting(writing: ScreenedStudent["writing"], isCodeMarked: boolean): Notes {
  if (!writing) return [];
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
