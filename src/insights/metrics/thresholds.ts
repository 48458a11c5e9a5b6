import { InputError } from "../../core/errors.ts";
import { roundedQuality } from "./formulas.ts";
import { LIMITED_METRICS, unitsOf } from "./limits.ts";
import type { Failure, MeasuredFile } from "./schema.ts";

/** The metrics that `failUnder` accepts, with the top of each scale. */
const FLOORS = {
  quality: { top: 1, of: ({ quality }: MeasuredFile) => quality && roundedQuality(quality) },
  maintainability: { top: 100, of: ({ maintainability }: MeasuredFile) => maintainability },
  standing: { top: 100, of: ({ standing }: MeasuredFile) => standing?.percentile ?? null },
} as const;

type Floor = keyof typeof FLOORS;
type Ceiling = (typeof LIMITED_METRICS)[number];

export interface Thresholds {
  /** The least that each file must have. Quality is from 0 to 1, the others from 0 to 100. */
  readonly failUnder?: Readonly<Partial<Record<Floor, number>>>;
  /** The most that any function may have. */
  readonly failOver?: Readonly<Partial<Record<Ceiling, number>>>;
}

function stated<Name extends string>(thresholds: Partial<Record<Name, number>> = {}): [Name, number][] {
  return Object.entries(thresholds).filter(([, value]) => value !== undefined) as [Name, number][];
}

export function checkThresholds({ failUnder, failOver }: Thresholds): void {
  const checkName = (flag: string, name: string, known: readonly string[]): void => {
    if (!known.includes(name))
      throw new InputError([
        `${flag}: "${name}" is not one of its metrics.`,
        `Choose from ${known.join(", ")}.`,
      ]);
  };
  for (const [name, value] of stated(failUnder)) {
    checkName("--fail-under", name, Object.keys(FLOORS));
    if (!(value >= 0 && value <= FLOORS[name].top)) {
      throw new InputError([
        `--fail-under: ${name} is from 0 to ${FLOORS[name].top}, so ${value} is out of range.`,
        "Give, for example, 0.5 for quality, standing=25 or maintainability=50.",
      ]);
    }
  }
  for (const [name, value] of stated(failOver)) {
    checkName("--fail-over", name, LIMITED_METRICS);
    if (!(value >= 0)) throw new InputError([`--fail-over: ${value} is out of range.`, "Give 0 or more."]);
  }
}

/** For each floor, the files that have no value to compare with it. */
export function untested(files: readonly MeasuredFile[], { failUnder }: Thresholds): [Floor, string[]][] {
  return stated(failUnder).map(([metric]) => [
    metric,
    files.filter((file) => FLOORS[metric].of(file) === null).map(({ id }) => id),
  ]);
}

export function failuresOf(file: MeasuredFile, { failUnder, failOver }: Thresholds): Failure[] {
  const { id } = file;
  return [
    ...stated(failUnder).flatMap(([metric, threshold]) => {
      const value = FLOORS[metric].of(file);
      return value !== null && value < threshold ? [{ id, metric, value, threshold }] : [];
    }),
    ...stated(failOver).flatMap(([metric, threshold]) =>
      unitsOf(file)
        .filter((unit) => unit[metric] > threshold)
        .map((unit) => ({ id, metric, value: unit[metric], threshold, name: unit.name, line: unit.line })),
    ),
  ];
}
