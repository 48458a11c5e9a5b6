import type { Context } from "../../core/runtime.ts";
import { counted } from "../../core/wording.ts";
import type { SourceText } from "../../syntax/source.ts";
import type { DecisionRule } from "./decision-rule.ts";
import type { Reference } from "./reference.ts";
import { type DetectorModel, type DetectorScore, scoreForDetection } from "./scoring.ts";

export type SubmissionDetection =
  | { readonly verdict: "machine" | "not-flagged"; readonly score: number; readonly reason: string }
  | { readonly verdict: "not-enough-evidence"; readonly score?: undefined; readonly reason: string };

/**
 * If each of m files passes by chance at most k / m of the rate, then k of them do so at most at the rate, however
 * alike one person's files are (Markov's inequality). k is the smallest majority that the reference can support.
 */
function rulesFor(
  files: readonly DetectorScore[],
  reference: Reference,
  rate: number,
): { needed: number; rules: DecisionRule[] } {
  for (let needed = Math.floor(files.length / 2) + 1; ; needed++) {
    const rules = files.map((file) => reference.ruleFor(file, rate * (needed / files.length)));
    if (rules.every((rule) => typeof rule !== "string")) return { needed, rules };
  }
}

export function judgeSubmission(
  all: readonly DetectorScore[],
  reference: Reference,
  rate: number,
): SubmissionDetection {
  const distinct = [...new Map(all.map((file) => [file.fingerprint, file])).values()];
  const files = distinct.filter((file) => typeof reference.admitInput(file, rate) !== "string");
  if (files.length === 0) {
    const [longest] = distinct.sort((a, b) => b.tokens - a.tokens);
    const reason = longest ? (reference.admitInput(longest, rate) as string) : "there is no file to judge";
    return { verdict: "not-enough-evidence", reason };
  }
  const { needed, rules } = rulesFor(files, reference, rate);
  const above = files.filter((file, index) => file.score > rules[index]!.thresholdAt(file.tokens)).length;
  const score = files.map((file) => file.score).sort((a, b) => b - a)[needed - 1]!;
  const reason = `${above} of ${counted(files.length, "file")} that could be judged passed the threshold, where it takes ${needed}`;
  if (above >= needed) return { verdict: "machine", score, reason };
  const doubt = rules.find(({ separation }) => separation.strength !== "good")?.separation.reason;
  if (doubt !== undefined) return { verdict: "not-enough-evidence", reason: doubt };
  // Too few files passed to call it a machine's, and too many to leave it unflagged.
  if (2 * above >= files.length) return { verdict: "not-enough-evidence", reason };
  return { verdict: "not-flagged", score, reason };
}

/** Judges each student's texts as a whole. The rate holds for a student, however many files they hand in. */
export async function judgeSubmissions(
  model: DetectorModel,
  reference: Reference,
  submissions: readonly (readonly SourceText[])[],
  falseAlarmRate: number,
  context: Context,
): Promise<SubmissionDetection[]> {
  const scored = await scoreForDetection(model, submissions.flat(), context);
  let end = 0;
  return submissions.map(({ length }) => {
    end += length;
    return judgeSubmission(scored.slice(end - length, end), reference, falseAlarmRate);
  });
}
