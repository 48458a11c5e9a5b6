import { choleskySolver } from "../../../core/cholesky.ts";
import { dot } from "../../../core/vectors.ts";

export interface Example {
  /** Its row in the kernel. */
  readonly row: number;
  readonly label: number;
  readonly weight: number;
}

const RIDGE = 0.2;
/** Adding a constant to every product gives the regression an intercept. */
const INTERCEPT = 1;

/** Weighted kernel ridge regression, which can score a row as if one example had been left out. */
export class Ridge {
  private readonly rows: readonly number[];
  private readonly solve: (target: Float64Array) => Float64Array;
  private readonly coefficients: Float64Array;

  constructor(kernel: readonly Float64Array[], examples: readonly Example[]) {
    this.rows = examples.map(({ row }) => row);
    const system = this.rows.map((row) => this.withExamples(kernel[row]!));
    for (const [at, { weight }] of examples.entries()) system[at]![at]! += RIDGE / weight;
    this.solve = choleskySolver(system);
    this.coefficients = this.solve(Float64Array.from(examples, ({ label }) => label));
  }

  /** Scores something by its products with the kernel's rows, without the example in row `without`. */
  score(products: ArrayLike<number>, without?: number): number {
    const own = this.withExamples(products);
    const score = dot(own, this.coefficients);
    if (without === undefined) return score;
    const at = this.rows.indexOf(without);
    const unit = new Float64Array(this.rows.length);
    unit[at] = 1;
    const column = this.solve(unit);
    return score - (dot(own, column) * this.coefficients[at]!) / column[at]!;
  }

  private withExamples(products: ArrayLike<number>): Float64Array {
    return Float64Array.from(this.rows, (row) => products[row]! + INTERCEPT);
  }
}
