import type { Measures } from "./measure.ts";
import type { Metrics } from "./measures.ts";

/** The most that one function should have: by McCabe (1976), by Sonar's rule S3776 and by ESLint's `max-depth`. */
export const USUAL_LIMITS = { cyclomatic: 10, cognitive: 15, nesting: 4 } as const;
export const LIMITED_METRICS = ["cognitive", "cyclomatic", "nesting"] as const;
const TOP_LEVEL: string = "(top level)";

export interface Excess {
  /** The function's name, or `TOP_LEVEL`. */
  readonly name: string;
  readonly line: number;
  readonly metric: (typeof LIMITED_METRICS)[number];
  readonly value: number;
  readonly limit: number;
}

type TopLevel = NonNullable<Measures["topLevel"]>;

export interface MeasuredUnit extends TopLevel, Partial<Omit<Metrics, keyof TopLevel>> {
  readonly name: string;
}

/** The functions, and then a script's own statements. */
export function unitsOf({ functions, topLevel }: Measures): MeasuredUnit[] {
  return [...functions, ...(topLevel ? [{ ...topLevel, name: TOP_LEVEL }] : [])];
}

/** Where the usual limits are exceeded, the furthest over its limit first. It needs no other program to compare with. */
export function excessesOf(measures: Measures): Excess[] {
  return unitsOf(measures)
    .flatMap((unit) =>
      LIMITED_METRICS.filter((metric) => unit[metric] > USUAL_LIMITS[metric]).map((metric) => ({
        name: unit.name,
        line: unit.line,
        metric,
        value: unit[metric],
        limit: USUAL_LIMITS[metric],
      })),
    )
    .sort((a, b) => b.value / b.limit - a.value / a.limit);
}
