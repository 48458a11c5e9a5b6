// A file that is in its student's own style is seldom a model's. That says which of the class to take as people, and
// where the false-alarm rate is best spent.

import { choleskySolver } from "../../../core/cholesky.ts";
import { mean, pick } from "../../../core/lists.ts";
import { FEWEST_COMPARED } from "../work.ts";
import { spreadOf, standardised, weightedMean } from "./mixture.ts";
import { products, type SparseVector } from "./sparse.ts";

const RIDGE = 0.3;
/** Other people's files fit a history by 0 ± 1. From about here, a file is likelier its owner's. */
const OWN_FIT = 1.5;
const LEAST_DOUBT = 0.06;
/** However unlike its student a file is, it must be more like the samples than 95% of people's, at a rate of 1%. */
const MOST_SUSPICION = 5;

/** Each student's other work, as one vector. */
export class Histories {
  private readonly vectors: readonly SparseVector[];
  private readonly places: ReadonlyMap<number, number>;
  private readonly solve: (target: Float64Array) => Float64Array;

  constructor(byStudent: ReadonlyMap<number, SparseVector>) {
    const usable = byStudent.size >= FEWEST_COMPARED ? [...byStudent] : [];
    this.vectors = usable.map(([, vector]) => vector);
    this.places = new Map(usable.map(([student], place) => [student, place]));
    const system = products(this.vectors);
    for (const [at, row] of system.entries()) row[at]! += RIDGE;
    this.solve = choleskySolver(system);
  }

  /**
   * For each answer to one exercise: how doubtful it is that its `student` wrote it, from about 0 to 1, and the
   * products of that student's history with all the answers. It is undefined without a history.
   */
  compare(
    answers: readonly { readonly vector: SparseVector; readonly student?: number }[],
  ): ({ doubt: number; products: Float64Array } | undefined)[] {
    const rows = products(
      this.vectors,
      answers.map(({ vector }) => vector),
    );
    const fits = answers.map((_, at) => this.solve(Float64Array.from(rows, (row) => row[at]!)));
    const known = [...answers.keys()].filter((at) => this.places.has(answers[at]!.student ?? -1));
    const usual = rows.map((_, place) => mean(pick(fits, known).map((fit) => fit[place]!)));
    return answers.map(({ student = -1 }, at) => {
      const place = this.places.get(student);
      if (place === undefined) return undefined;
      const centred = usual.map((level, other) => fits[at]![other]! - level);
      const fit = standardised(centred[place]!, spreadOf(centred));
      return { doubt: LEAST_DOUBT + 1 / (1 + Math.exp(2 * (fit - OWN_FIT))), products: rows[place]! };
    });
  }
}

/**
 * Scales the doubts so that people's average 1 at most. Multiplying each student's false-alarm rate by the result
 * keeps the class's rate, and histories that tell nothing change nothing.
 */
export function suspicionOf(doubts: readonly (number | undefined)[], chances: readonly number[]): number[] {
  const weights = chances.map((chance, at) => (doubts[at] === undefined ? 0 : chance));
  const usual = weightedMean(
    doubts.map((doubt) => doubt ?? 0),
    weights,
  );
  return doubts.map((doubt) =>
    doubt === undefined || usual === 0 ? 1 : Math.min(MOST_SUSPICION, doubt / usual),
  );
}
