import type { Examination } from "../advice/solution.ts";
import { scoresOf } from "../metrics/formulas.ts";
import { CAUSES, type Cause } from "./causes.ts";

/** How solutions are set against each other. */
export interface Yardstick {
  /** Whether to allow for solutions that are simple because they are wrong. */
  readonly isWary: boolean;
  /** The best solution has the highest. */
  merit(solution: Examination): number;
  figures(solution: Examination): Record<Cause, number>;
}

/** As published. It counts blank lines as length, and includes and globals as comments. */
export const thesisYardstick: Yardstick = {
  isWary: false,
  merit: ({ measures }) => measures.quality ?? 0,
  figures: ({ measures: { volume, loc, cyclomatic, comments, difficulty } }) => ({
    volume,
    lines: loc,
    cyclomatic,
    comments,
    difficulty,
  }),
};

/** The same formula on the code alone, so that no layout, blank line or comment makes a solution the best. */
export const codeYardstick: Yardstick = {
  isWary: true,
  merit({ measures, statements }) {
    const lines = Math.max(1, statements);
    return scoresOf({ ...measures, loc: lines, lloc: lines, blank: 0 }).quality ?? 0;
  },
  figures: (solution) => ({
    ...thesisYardstick.figures(solution),
    lines: solution.statements,
    comments: solution.explanation,
  }),
};

/** 1 where a figure is above the best's or, for comments, at least as high. */
export function labelsOf(solution: Examination, best: Examination, yardstick: Yardstick): number[] {
  const [own, bests] = [yardstick.figures(solution), yardstick.figures(best)];
  return CAUSES.map((cause) =>
    Number(cause === "comments" ? own[cause] >= bests[cause] : own[cause] > bests[cause]),
  );
}

/** The label that calls for advice. */
export function labelOfConcern(cause: Cause): number {
  return cause === "comments" ? 0 : 1;
}
