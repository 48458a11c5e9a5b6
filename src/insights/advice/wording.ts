import { counted, grouped, percent, someOf } from "../../core/wording.ts";
import type { Cause } from "../causes/causes.ts";
import { standingInWords } from "../metrics/wording.ts";
import type { Advice, AdvisedFile, Diagnosis, Place } from "./schema.ts";

const causeWords: Readonly<Record<Cause, { title: string; figure: string; remedy: string }>> = {
  volume: {
    title: "More code than the task needs",
    figure: "Halstead volume",
    remedy: "Look for values that are worked out twice, and for steps that the library already has.",
  },
  lines: {
    title: "Long",
    figure: "statements",
    remedy: "Look for dead code, debugging output and steps that are written out more than once.",
  },
  cyclomatic: {
    title: "Many branches",
    figure: "cyclomatic complexity",
    remedy: "Look for cases that one rule or a table could cover, and split up large functions.",
  },
  comments: {
    title: "Little explanation",
    figure: "lines of explanation",
    remedy: "Say what each function is for, and what the input looks like.",
  },
  difficulty: {
    title: "Dense",
    figure: "Halstead difficulty",
    remedy: "Name the parts of involved expressions, and fold repetition into loops or functions.",
  },
};

export function headlineOf({ standing }: AdvisedFile): string | undefined {
  return standing ? `Standing: ${standingInWords(standing)}.` : undefined;
}

/** Where the causes come from, or why there are none. */
export function diagnosisInWords(diagnosis: Diagnosis): string {
  if (diagnosis.basis === "none") return `No causes are given: ${diagnosis.reason}.`;
  const isClear = diagnosis.causes.length === 0;
  if (diagnosis.basis === "predicted") {
    const basis = `With no solution of this task to compare with, a recommender that learned from ${counted(diagnosis.tasks, "task")}`;
    return isClear ? `${basis} finds no likely cause.` : `${basis} finds these likely:`;
  }
  const { reference, solutions } = diagnosis;
  const among = solutions > 1 ? `a simple one among ${grouped(solutions)} solutions` : undefined;
  const best = [reference, among].filter(Boolean).join(", ") || "the task's one other solution";
  return isClear ? `It is no worse on any of the five causes than ${best}.` : `Compared with ${best}:`;
}

interface CauseInWords {
  readonly title: string;
  readonly evidence: string;
  readonly remedy: string;
}

export function causesInWords(diagnosis: Diagnosis): CauseInWords[] {
  if (diagnosis.basis === "none") return [];
  if (diagnosis.basis === "predicted") {
    return diagnosis.causes.map(({ cause, precision }) => ({
      ...causeWords[cause],
      evidence: `right for ${percent(Math.min(precision, 0.99), 0)} of such files in unseen tasks`,
    }));
  }
  const shown = (figure: number): string =>
    figure < 100 ? String(Number(figure.toFixed(1))) : grouped(Math.round(figure));
  return diagnosis.causes.map(({ cause, value, best }) => ({
    ...causeWords[cause],
    evidence: `${causeWords[cause].figure} ${shown(value)} against ${shown(best)}`,
  }));
}

export function placeInWords(place: Place): string {
  return `${place.line === place.endLine ? "Line" : "Lines"} ${linesInWords(place)}`;
}

function linesInWords({ line, endLine }: Place): string {
  return line === endLine ? String(line) : `${line}–${endLine}`;
}

/** A sentence on the other places. It is empty where the message already names them. */
export function alsoInWords({ also, rule, line }: Advice): string {
  const others = [...new Set(also.filter((place) => place.line !== line).map(linesInWords))];
  return others.length === 0 || rule === "repeated-block"
    ? ""
    : `See also ${others.length > 1 || others[0]!.includes("–") ? "lines" : "line"} ${someOf(others, 6)}.`;
}

export const NO_ADVICE: string = "No line calls for advice.";
