import { groupedBy, sum } from "../../core/lists.ts";

export interface Forecast {
  readonly probability: number;
  readonly happened: boolean;
  /** 1 unless set. */
  readonly weight?: number;
}

export interface Reliability {
  /** The mean distance between a bin's stated and observed chance, weighted by its size. */
  readonly calibrationError: number;
  readonly reliability: { stated: number; observed: number; count: number }[];
}

const BINS = 10;

export function reliabilityOf(forecasts: readonly Forecast[]): Reliability {
  const bins = groupedBy(forecasts, ({ probability }) => Math.min(BINS - 1, Math.floor(probability * BINS)));
  const reliability = [...bins.values()]
    .map((members) => {
      const total = (value: (forecast: Forecast) => number): number =>
        sum(members.map((each) => (each.weight ?? 1) * value(each)));
      const count = total(() => 1);
      return {
        stated: total((each) => each.probability) / count,
        observed: total((each) => Number(each.happened)) / count,
        count,
      };
    })
    .sort((a, b) => a.stated - b.stated);
  const distance = sum(reliability.map(({ stated, observed, count }) => count * Math.abs(stated - observed)));
  return { calibrationError: distance / sum(reliability.map((bin) => bin.count)), reliability };
}
