import type { DateOrder } from "./options.ts";

/** A time in ISO 8601 under each order of day and month. An order that gives no real date is absent. */
export type DateReadings = Readonly<Partial<Record<DateOrder, string>>>;

const MONTHS: readonly string[] =
  "january february march april may june july august september october november december".split(" ");
const CLOCK: RegExp =
  /(?:t|,? (?:at )?)(\d{1,2}):(\d\d)(?::(\d\d)([.,]\d+)?)? ?(?:([ap])\.?m\.?)? ?(z|utc|gmt)? ?(?:([+-]\d\d):?(\d\d)?)?$/;
const DAY: number = 86_400_000;
const SPREADSHEET_EPOCH: number = Date.UTC(1899, 11, 30);

export function dateReadings(spelling: string): DateReadings {
  const text = spelling.trim().toLowerCase().replace(/\s+/g, " ");
  if (/^(19|20)\d\d(-(0[1-9]|1[0-2]))?$/.test(text)) return either(text);
  if (/^\d{10}(\.\d+)?$/.test(text)) return either(instant(Number(text) * 1000));
  if (/^\d{13}$/.test(text)) return either(instant(Number(text)));
  if (/^[3-5]\d{4}([.,]\d+)?$/.test(text))
    return either(fromSpreadsheetSerial(Number(text.replace(",", "."))));

  const extended = text.replace(/^(\d{8})t(\d\d)(\d\d)(\d\d)/, "$1t$2:$3:$4");
  const clock = CLOCK.exec(extended);
  const time = clock ? isoClock(clock) : "";
  if (time === undefined) return {};
  const days = dayReadings(extended.slice(0, clock?.index));
  const at = (day: string | undefined): string | undefined => day && day + time;
  return { "day-first": at(days["day-first"]), "month-first": at(days["month-first"]) };
}

function dayReadings(text: string): DateReadings {
  const words = text
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /, "")
    .replace(/(?<=\d)(st|nd|rd|th)( of)?\b/, "")
    .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3")
    .split(/[ ,./-]+/)
    .filter((word) => word !== "");
  if (words.length !== 3) return {};
  const [first, second, third] = words as [string, string, string];
  if (/^\d{4}$/.test(first)) return either(isoDay(first, second, third));
  if (/^[a-z]/.test(first)) return either(isoDay(third, first, second));
  if (/^[a-z]/.test(second)) return either(isoDay(third, second, first));
  return { "day-first": isoDay(third, second, first), "month-first": isoDay(third, first, second) };
}

function isoDay(yearText: string, monthText: string, dayText: string): string | undefined {
  if (!/^(\d\d|\d{4})$/.test(yearText) || !/^\d\d?$/.test(dayText)) return undefined;
  // Two-digit years turn at 69, as in POSIX.
  const century = yearText.length === 4 ? 0 : Number(yearText) < 69 ? 2000 : 1900;
  const month = /^\d\d?$/.test(monthText)
    ? Number(monthText) - 1
    : MONTHS.findIndex((name) => monthText.length >= 3 && name.startsWith(monthText));
  const date = new Date(Date.UTC(century + Number(yearText), month, Number(dayText)));
  return date.getUTCMonth() === month ? date.toISOString().slice(0, 10) : undefined;
}

function isoClock(clock: RegExpExecArray): string | undefined {
  const [, hourText, minute, second = "00", fraction = "", half, utc, zoneHours, zoneMinutes = "00"] = clock;
  const written = Number(hourText);
  if (written > (half ? 12 : 23) || Number(minute) > 59 || Number(second) > 59) return undefined;
  const hour = half ? (written % 12) + (half === "p" ? 12 : 0) : written;
  const zone = zoneHours ? `${zoneHours}:${zoneMinutes}` : utc ? "Z" : "";
  return `T${String(hour).padStart(2, "0")}:${minute}:${second}${fraction.replace(",", ".")}${zone}`;
}

function instant(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace(".000", "");
}

function fromSpreadsheetSerial(days: number): string {
  const seconds = Math.round((days * DAY) / 1000);
  return instant(SPREADSHEET_EPOCH + seconds * 1000).slice(0, Number.isInteger(days) ? 10 : 19);
}

function either(iso: string | undefined): DateReadings {
  return { "day-first": iso, "month-first": iso };
}
