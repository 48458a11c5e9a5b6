import { counted, grouped, percent, rateInWords } from "../../core/wording.ts";
import { timesLikelier } from "../../style/verification/bounds.ts";
import type { ScreenedAssignment, ScreenedStudent, Screening } from "./schema.ts";

type Verdict = ScreenedStudent["verdict"];

export const REVIEW_CAVEAT: string =
  '"Review" means that the style changed more than is usual in this class. It is a reason for a conversation, and proof of nothing: a tutor, a new editor, a textbook or plain progress can change a style too.';

export const CONSISTENT_CAVEAT: string =
  '"Consistent" means only that the work is in the same style as the student\'s other work. It cannot see a ghost-writer used from the start.';

export const UNJUDGED_CAVEAT: string = '"Not enough evidence" says nothing for or against a student.';

export const VERDICT_LABELS: Readonly<Record<Verdict, string>> = {
  review: "Review",
  consistent: "Consistent",
  "not-enough-evidence": "Not enough evidence",
};

export const ROLE_LABELS: Readonly<Record<ScreenedAssignment["role"], string>> = {
  history: "Earlier work",
  trusted: "Trusted work",
  screened: "Screened",
};

export function countVerdicts({ students }: Pick<Screening, "students">): Record<Verdict, number> {
  const counts = { review: 0, consistent: 0, "not-enough-evidence": 0 };
  for (const { verdict } of students) counts[verdict]++;
  return counts;
}

/** A clause in lower case, as a sentence. */
export function asSentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}${clause.endsWith(".") ? "" : "."}`;
}

/** The finding, in one sentence. */
export function summaryInWords(screening: Screening): string {
  const { review, consistent } = countVerdicts(screening);
  const compared = review + consistent;
  if (compared === 0) return "There is not enough evidence to screen any student.";
  const last = screening.assignments.findLast(({ role }) => role === "screened");
  const scope = screening.all || !last ? "across the course" : `in ${last.name}`;
  const verb = review > 1 ? "are" : "is";
  return `${review === 0 ? "None" : grouped(review)} of the ${counted(compared, "student")} compared ${verb} marked for review ${scope}.`;
}

/** A tenth of a student matters where about one is expected, and is false precision where twenty are. */
function expectedInWords(expected: number): string {
  if (expected < 0.1) return "under 0.1 honest students";
  return `about ${counted(Number(expected.toFixed(expected < 10 ? 1 : 0)), "honest student")}`;
}

function falseAlarmsInWords(expected: number, marked: number): string[] {
  if (marked === 0) return [];
  if (expected < marked) {
    return [
      `In a class of this size, expect ${expectedInWords(expected)} among those marked, on average. Nothing here can tell who they are.`,
    ];
  }
  return [
    `Chance alone would mark this many, so ${marked === 1 ? "the one" : "everyone"} marked may well be honest.`,
  ];
}

/** How often the marks are wrong, either way. */
export function calibrationInWords(screening: Screening): string {
  const { calibration, all } = screening;
  if (!calibration.calibrated) return `No threshold could be set. ${asSentence(calibration.reason)}`;
  const { falseAlarmRate, falseAlarmInterval, expectedFalseAlarms, catchRate } = calibration;
  const [least, most] = falseAlarmInterval.map((share) => percent(share));
  const range = least === percent(0) ? `under ${most}` : `between ${least} and ${most}`;
  return [
    `The threshold is set to mark ${rateInWords(falseAlarmRate)} of honest students${all ? " over the whole course" : ""}; the true share is probably ${range} (a 90% interval).`,
    ...falseAlarmsInWords(expectedFalseAlarms, countVerdicts(screening).review),
    `A classmate's work, handed in as a student's own, would be marked about ${catchRateInWords(catchRate)} of the time.`,
  ].join(" ");
}

/** Never rounds up to a promise that nothing is missed. */
export function catchRateInWords(catchRate: number): string {
  return percent(Math.min(catchRate, 0.99), 0);
}

/** For a student with a verdict. */
export function studentRatioInWords({ log10Lr }: Pick<ScreenedStudent, "log10Lr">): string {
  const times = timesLikelier(log10Lr);
  if (!times) return "A score like this is about as common in a student's own work as in someone else's.";
  const sides = ["a student's own work", "work by someone else"];
  const [more, less] = log10Lr > 0 ? sides : sides.reverse();
  const caveat = log10Lr < 0 ? " That is not the chance that someone else wrote it." : "";
  return `A score like this is about ${times} times as common in ${more} as in ${less}.${caveat}`;
}

/** Missing where no detector gave a verdict. */
export function detectionsInWords({ students }: Pick<Screening, "students">): string | undefined {
  const judged = students.filter(({ detection }) => detection?.score !== undefined).length;
  const marked = students.filter(({ detection }) => detection?.verdict === "machine").length;
  if (judged === 0) return undefined;
  return `Separately, the work of ${grouped(marked)} of the ${counted(judged, "student")} whom the detector could judge resembles machine output. Its threshold has the same false-alarm rate, so it marks some honest students of its own, and proves nothing either. Work that it does not flag may still be a machine's.`;
}

/** The reason and the notes, each a sentence: all that must stand beside a verdict. */
export function remarksOn({ reason, notes }: ScreenedStudent): string[] {
  return [...(reason ? [asSentence(reason)] : []), ...notes.map(({ message }) => message)];
}
