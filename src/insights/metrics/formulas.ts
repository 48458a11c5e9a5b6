import { safeShare } from "../../style/habits/text.ts";
import type { Metrics } from "./measures.ts";

/** Halstead's counts: distinct operators and operands, and their occurrences. */
export interface HalsteadCounts {
  readonly n1: number;
  readonly n2: number;
  readonly N1: number;
  readonly N2: number;
}

/** What is counted in the code. All else follows by formula. */
export interface Counts extends HalsteadCounts {
  readonly loc: number;
  readonly blank: number;
  /** Lines with code in a function, or in a script's own statements. */
  readonly lloc: number;
  readonly cyclomatic: number;
}

/** The metrics of Abdullah (2025), which all follow from the counts. */
export type MetricScores = Omit<Metrics, "commentLines" | "nesting" | "cognitive">;

export const COMPLIANT_FROM: number = 0.5;
const RADIANS: number = Math.PI / 180;

interface IndexTerms {
  readonly volume: number;
  readonly cyclomatic: number;
  readonly loc: number;
  readonly commentPercent: number;
}

function indexWith(angle: number, { volume, cyclomatic, loc }: IndexTerms): number {
  const raw = 171 - 5.2 * Math.log(volume) - 0.23 * cyclomatic - 16.2 * Math.log(loc) + 50 * Math.sin(angle);
  return Math.min(100, Math.max(0, (raw * 100) / 171));
}

/** The published index turns degrees into radians after the square root, and radon before it. */
export function maintainabilityIndices(terms: IndexTerms): { published: number; radon: number } {
  return {
    published: indexWith(Math.sqrt(2.46 * terms.commentPercent) * RADIANS, terms),
    radon: indexWith(Math.sqrt(2.46 * terms.commentPercent * RADIANS), terms),
  };
}

/** As published, a score is rounded to two decimals before it is compared with a threshold. */
export function roundedQuality(quality: number): number {
  return Math.round(quality * 100) / 100;
}

function bits(count: number): number {
  return count === 0 ? 0 : Math.log2(count);
}

export function scoresOf({ loc, blank, lloc, cyclomatic, n1, n2, N1, N2 }: Counts): MetricScores {
  const comments = loc - blank - lloc;
  const volume = (N1 + N2) * bits(n1 + n2);
  const difficulty = (n1 / 2) * safeShare(N2, n2);
  const indices =
    lloc > 0 && difficulty > 0
      ? maintainabilityIndices({ volume, cyclomatic, loc, commentPercent: (100 * comments) / loc })
      : undefined;
  const quality = indices ? indices.published / 125 + 0.2 / Math.max(1, difficulty) : null;
  return {
    loc,
    blank,
    lloc,
    comments,
    cyclomatic,
    n1,
    n2,
    N1,
    N2,
    vocabulary: n1 + n2,
    length: n1 * bits(n1) + n2 * bits(n2),
    volume,
    difficulty,
    effort: difficulty * volume,
    maintainability: indices?.published ?? null,
    radonMaintainability: indices?.radon ?? null,
    quality,
    compliant: quality === null ? null : roundedQuality(quality) >= COMPLIANT_FROM,
  };
}
