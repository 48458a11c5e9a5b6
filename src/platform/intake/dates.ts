import { InputError } from "../../core/errors.ts";
import { type DateReadings, dateReadings } from "./date-spellings.ts";
import type { FoundItem, FoundSource } from "./finding.ts";
import type { DateOrder } from "./options.ts";

/**
 * Rewrites the times of one table or JSON Lines file in ISO 8601.
 * They are read together, since one 25/03/2026 settles the order of day and month for all.
 */
export function withIsoTimes(
  findings: readonly FoundItem[],
  whereStated: (found: FoundSource) => string,
  asked: DateOrder | undefined,
): FoundItem[] {
  const readings = new Map<string, DateReadings>();
  for (const found of findings) {
    const time = "labels" in found ? found.labels.time : undefined;
    if (time !== undefined && !readings.has(time)) readings.set(time, dateReadings(time));
  }
  const order = evidentOrder([...readings.values()]) ?? asked;

  return findings.map((found) => {
    if (!("labels" in found) || found.labels.time === undefined) return found;
    const { time: written, ...labels } = found.labels;
    const reading = readings.get(written)!;
    const { "day-first": dayFirst, "month-first": monthFirst } = reading;
    if (order === undefined && dayFirst && monthFirst && dayFirst !== monthFirst) {
      throw new InputError(
        `${whereStated(found)}: the date "${written}" is ambiguous: it could be ${dayFirst.slice(0, 10)} or ` +
          `${monthFirst.slice(0, 10)}, and the other dates do not settle it.\n` +
          "Say which with --date-order day-first or --date-order month-first.",
      );
    }
    const time = (order && reading[order]) ?? dayFirst ?? monthFirst;
    if (time !== undefined) return { ...found, labels: { ...labels, time } };
    const remark = `used without a time: "${written}" is not a date such as 2026-03-02`;
    return { ...found, labels: { ...labels, remark } };
  });
}

export function evidentOrder(readings: readonly DateReadings[]): DateOrder | undefined {
  const dayFirst = readings.some((reading) => reading["day-first"] && !reading["month-first"]);
  const monthFirst = readings.some((reading) => reading["month-first"] && !reading["day-first"]);
  if (dayFirst === monthFirst) return undefined;
  return dayFirst ? "day-first" : "month-first";
}
