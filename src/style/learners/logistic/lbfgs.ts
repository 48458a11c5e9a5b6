import type { Advance } from "../../../core/runtime.ts";
import { addScaled } from "../../../core/vectors.ts";
import { type Probe, searchLine } from "./line-search.ts";

/** Returns the value at `point`, and writes the gradient there. */
export type Objective = (point: Float32Array, gradient: Float32Array) => Promise<number>;

export type Stopping = {
  readonly iterations: number;
  /** Converged once no part of the gradient is larger. */
  readonly tolerance: number;
};

/** One iteration's move, the change of the gradient over it, and their product. */
type Correction = { readonly move: Float32Array; readonly change: Float32Array; readonly curvature: number };

const CORRECTIONS = 10;
const LEAST_PROGRESS: number = 64 * Number.EPSILON;

/** The one in core/ also sees other kinds of array, which makes it several times slower. */
function dot(left: Float32Array, right: Float32Array): number {
  let total = 0;
  for (let cell = 0; cell < left.length; cell++) total += left[cell]! * right[cell]!;
  return total;
}

/** The two-loop recursion. `history` has the newest first. */
function aim(direction: Float32Array, gradient: Float32Array, history: readonly Correction[]): void {
  addScaled(direction.fill(0), gradient, -1);
  const shares = history.map(({ move, change, curvature }) => {
    const share = dot(move, direction) / curvature;
    addScaled(direction, change, -share);
    return share;
  });
  const scale = history[0] ? history[0].curvature / dot(history[0].change, history[0].change) : 1;
  for (let cell = 0; cell < direction.length; cell++) direction[cell]! *= scale;
  for (let age = history.length - 1; age >= 0; age--) {
    const { move, change, curvature } = history[age]!;
    addScaled(direction, move, shares[age]! - dot(change, direction) / curvature);
  }
}

/** Moves `point` to a minimum, by the steps that SciPy's L-BFGS-B takes where there are no bounds. */
export async function minimise(
  objective: Objective,
  point: Float32Array,
  { iterations, tolerance }: Stopping,
  advance: Advance,
): Promise<void> {
  const vector = (): Float32Array => new Float32Array(point.length);
  const [gradient, direction, start, startGradient] = [vector(), vector(), vector(), vector()];
  const history: Correction[] = [];
  const probe = async (step: number): Promise<Probe> => {
    point.set(start);
    addScaled(point, direction, step);
    return { step, value: await objective(point, gradient), slope: dot(gradient, direction) };
  };
  let value = await objective(point, gradient);
  let done = 0;
  while (done < iterations && gradient.some((slope) => Math.abs(slope) > tolerance)) {
    aim(direction, gradient, history);
    start.set(point);
    startGradient.set(gradient);
    const origin = { step: 0, value, slope: dot(gradient, direction) };
    const firstStep = done === 0 ? 1 / Math.sqrt(-origin.slope) : 1;
    const found = origin.slope < 0 ? await searchLine(probe, origin, firstStep) : undefined;
    if (!found) {
      point.set(start);
      gradient.set(startGradient);
      // Start afresh from the gradient, unless that is what failed.
      if (history.splice(0).length === 0) break;
      continue;
    }
    done++;
    advance(1);
    if (value - found.value <= LEAST_PROGRESS * Math.max(Math.abs(value), 1)) break;
    value = found.value;
    const curvature = (found.slope - origin.slope) * found.step;
    if (curvature <= 0) continue;
    const { move, change } =
      history.length === CORRECTIONS ? history.pop()! : { move: vector(), change: vector() };
    addScaled(move.fill(0), direction, found.step);
    change.set(gradient);
    addScaled(change, startGradient, -1);
    history.unshift({ move, change, curvature });
  }
  advance(Math.max(iterations - done, 0));
}
