import { mean } from "../../../core/lists.ts";
import { DECISIVE_LOG10 } from "../../../style/verification/bounds.ts";
import type { ScreenedStudent } from "../schema.ts";
import { WRITING } from "../work.ts";
import type { StyleFinding } from "./cohort.ts";
import { honestThreshold, log10RatioOf, rateForEach } from "./honest-model.ts";

/** The finding that is nearest to its threshold, or furthest under it. */
export interface LeastTypical {
  readonly finding: StyleFinding;
  readonly threshold: number;
}

/** A student's verdict. `finding` and `threshold` are about their code. */
export interface Judgement extends LeastTypical, Pick<ScreenedStudent, "verdict" | "reason" | "log10Lr"> {
  readonly writing?: LeastTypical;
  /** All that are under their thresholds, code or writing. */
  readonly marked: readonly LeastTypical[];
  /** The share of classmates' work that these thresholds would mark. */
  readonly catchRate: number;
}

/** Where the test would miss nearly all other people's work, passing it says little. */
const LEAST_CATCH_RATE = 0.2;
const CLEAR_LOG10 = 0.5;

const NO_STYLE =
  "the work is unlike the student's other assignments, but those are unlike each other too, so they show no style to compare with; supervised work would tell";

function whyUnsure(log10Lr: number, catchRate: number): string | undefined {
  if (catchRate < LEAST_CATCH_RATE && log10Lr < CLEAR_LOG10)
    return "this work shows too little personal style, across the class, to tell one hand from another";
  if (log10Lr <= -DECISIVE_LOG10)
    return "the style differs from the student's other work, but not by enough for the false-alarm rate set";
  return undefined;
}

/** Few students start to use a formatter in any one week, so they can bear a looser test of what is left. */
const FORMATTER_LOOSENESS = 7;
const HIGHEST_RATE = 0.5;

export function formatterRate(rate: number): number {
  return Math.min(HIGHEST_RATE, FORMATTER_LOOSENESS * rate);
}

/** One verdict on all of a student's screened work. `compared` students bound what a ratio can claim. */
export function judge(findings: readonly StyleFinding[], rate: number, compared: number): Judgement {
  const weighed = findings.map((finding) => {
    const own = rateForEach(finding.withoutLayout ? formatterRate(rate) : rate, findings.length);
    const threshold = Math.min(
      finding.ceiling,
      honestThreshold(finding.expected, finding.spread, own, finding.withoutLayout),
    );
    return {
      finding,
      threshold,
      ratio: log10RatioOf(finding, finding.spread),
      catchRate: mean(finding.impostors.map((score) => Number(score < threshold))),
    };
  });
  const margin = ({ finding, threshold }: LeastTypical): number => finding.score - threshold;
  const isWriting = ({ finding }: LeastTypical): boolean => finding.sample.language === WRITING;
  const leastTypicalFirst = weighed.toReversed().sort((a, b) => margin(a) - margin(b));
  const code = leastTypicalFirst.filter((each) => !isWriting(each));
  const under = leastTypicalFirst.filter((each) => margin(each) < 0);
  const marked = under.filter(({ finding }) => !finding.hasNoStyle);
  const isMarked = marked.length > 0;
  // The alternative is that any one of these works is by someone else.
  const pooled = -Math.log10(mean(weighed.map(({ ratio }) => 10 ** -ratio)));
  const catchRate = mean(code.map((each) => each.catchRate));
  const reason = isMarked ? undefined : under.length > 0 ? NO_STYLE : whyUnsure(pooled, catchRate);
  const bound = Math.log10(compared + 1);
  return {
    verdict: isMarked ? "review" : reason ? "not-enough-evidence" : "consistent",
    reason,
    // The ratio approaches the bound smoothly. Cutting it off there would lose the order of the students.
    log10Lr: bound * Math.tanh(pooled / bound),
    finding: code[0]!.finding,
    threshold: code[0]!.threshold,
    writing: leastTypicalFirst.find(isWriting),
    marked,
    catchRate,
  };
}
