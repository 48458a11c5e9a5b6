/** A function's value and slope, `step` along a line. */
export type Probe = { readonly step: number; readonly value: number; readonly slope: number };

// The constants of L-BFGS-B. Training often stops unconverged, where the path decides the result.
const ENOUGH_DECREASE = 1e-3;
const ENOUGH_FLATTENING = 0.9;
const NARROW_ENOUGH = 0.1;
const LEAST_GROWTH = 1.1;
const MOST_GROWTH = 4;
const LEAST_SHRINKING = 0.66;
const MOST_PROBES = 50;

/** Where the cubic through two probes has its minimum. NaN if it has none. */
function cubicStep(from: Probe, to: Probe): number {
  const span = to.step - from.step;
  const bend = (3 * (from.value - to.value)) / span + from.slope + to.slope;
  const root = Math.sign(span) * Math.sqrt(bend * bend - from.slope * to.slope);
  return from.step + (span * (root - from.slope + bend)) / (2 * root - from.slope + to.slope);
}

/** Moré and Thuente's four cases. `far` is the interval's other end, or without one the longest step allowed. */
function nextStep(best: Probe, trial: Probe, other: Probe | undefined, far: number): number {
  const span = trial.step - best.step;
  const cubic = cubicStep(best, trial);
  if (trial.value > best.value) {
    const quadratic = best.step + (span * best.slope) / ((best.value - trial.value) / span + best.slope) / 2;
    return Math.abs(cubic - best.step) <= Math.abs(quadratic - best.step) ? cubic : (cubic + quadratic) / 2;
  }
  const secant = trial.step - (span * trial.slope) / (trial.slope - best.slope);
  const reach = (step: number): number => Math.abs(step - trial.step);
  if (trial.slope * best.slope < 0) return reach(cubic) > reach(secant) ? cubic : secant;
  if (Math.abs(trial.slope) >= Math.abs(best.slope)) return other ? cubicStep(trial, other) : far;
  const onward = (cubic - trial.step) * span > 0 ? cubic : far;
  if (!other) return Math.min(far, reach(onward) > reach(secant) ? onward : secant);
  const nearer = reach(onward) < reach(secant) ? onward : secant;
  const limit = trial.step + LEAST_SHRINKING * (far - trial.step);
  return span > 0 ? Math.min(limit, nearer) : Math.max(limit, nearer);
}

/**
 * Looks for a step that meets the strong Wolfe conditions (Moré and Thuente, 1994). The answer is always the
 * last probe made, or nothing if the search failed.
 */
export async function searchLine(
  probe: (step: number) => Promise<Probe>,
  origin: Probe,
  firstStep: number,
): Promise<Probe | undefined> {
  const wanted = ENOUGH_DECREASE * origin.slope;
  let best = origin;
  let other: Probe | undefined;
  let [width, formerWidth] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  let [step, least, most] = [firstStep, 0, firstStep * (1 + MOST_GROWTH)];
  let isEarly = true;
  let isLast = false;
  for (let probes = 0; probes < MOST_PROBES && Number.isFinite(step); probes++) {
    const trial = await probe(step);
    const isLower = trial.value <= origin.value + step * wanted;
    if (isLast || (isLower && Math.abs(trial.slope) <= -ENOUGH_FLATTENING * origin.slope)) return trial;
    if (isLower && trial.slope >= 0) isEarly = false;
    // A decrease that is too small is judged against the line of the decrease wanted.
    const tilt = isEarly && !isLower && trial.value <= best.value ? wanted : 0;
    const tilted = (at: Probe): Probe => ({
      ...at,
      value: at.value - at.step * tilt,
      slope: at.slope - tilt,
    });
    const [from, to] = [tilted(best), tilted(trial)];
    step = nextStep(from, to, other && tilted(other), other?.step ?? most);
    if (to.value > from.value) other = trial;
    else [best, other] = [trial, to.slope * from.slope < 0 ? best : other];
    if (other) {
      const span = Math.abs(other.step - best.step);
      if (span >= LEAST_SHRINKING * formerWidth) step = (best.step + other.step) / 2;
      [width, formerWidth] = [span, width];
      [least, most] = [Math.min(best.step, other.step), Math.max(best.step, other.step)];
      isLast = step <= least || step >= most || span <= NARROW_ENOUGH * most;
      if (isLast) step = best.step;
    } else {
      step = Math.max(step, least);
      [least, most] = [step + LEAST_GROWTH * (step - best.step), step + MOST_GROWTH * (step - best.step)];
    }
  }
  return undefined;
}
