import { type DateReadings, dateReadings } from "../../../platform/intake/date-spellings.ts";
import { evidentOrder } from "../../../platform/intake/dates.ts";
import { halfOfDay, monthsNamed } from "../../../platform/intake/month-names.ts";
import type { DateOrder } from "../../../platform/intake/options.ts";
import type { Match } from "./layout.ts";

type Stamp = Match["fields"];

interface Times {
  /** In ISO 8601, where they could be read. */
  readonly times: readonly (string | undefined)[];
  readonly warning?: string;
}

function readingsOf({ hour, minute, before, after }: Stamp, day: string): DateReadings {
  return dateReadings(`${day} ${hour}:${minute}${halfOfDay(before ?? after ?? "") ?? ""}`);
}

/** The month is the longest word of a date, since the others are short ones such as "de". */
function longestWord(day: string): string {
  return (day.match(/[\p{L}\p{M}]+/gu) ?? []).toSorted((a, b) => b.length - a.length)[0] ?? "";
}

/** The day in numbers, with the year first unless the order of day and month is open. */
function inNumbers(day: string, month: number | undefined): string {
  const numbers = day.match(/\d+/g)!;
  if (numbers.length !== 2 || month === undefined) return numbers.join("-");
  const [year, dayOfMonth] = numbers.toSorted((a, b) => b.length - a.length);
  return `${year}-${month}-${dayOfMonth}`;
}

/** Brightspace writes each time in the instructor's language. */
export function readStamps(stamps: readonly Stamp[], asked: DateOrder | undefined): Times {
  let readings = stamps.map((stamp) => readingsOf(stamp, stamp.day!));
  let doubtful: string | undefined;
  if (readings.some((reading) => !reading["day-first"] && !reading["month-first"])) {
    const { months, ambiguous } = monthsNamed(stamps.map(({ day }) => longestWord(day!)));
    readings = stamps.map((stamp, index) => readingsOf(stamp, inNumbers(stamp.day!, months[index])));
    doubtful = ambiguous;
  }
  const order = evidentOrder(readings) ?? asked;
  const times = readings.map((reading) =>
    order || reading["day-first"] === reading["month-first"] ? reading[order ?? "day-first"] : undefined,
  );
  const undated = stamps.find((_, index) => times[index] === undefined)?.day;
  const warning = undated
    ? `the date "${undated}" could not be read, so earlier attempts may count too. Download it with Brightspace set to English, or give --date-order.`
    : doubtful &&
      `"${doubtful}" names different months in different languages, so the dates may be a month out. Download it with Brightspace set to English.`;
  return { times, warning };
}
