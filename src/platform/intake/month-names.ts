// Months and halves of the day, in every language that Intl knows. Asking it takes about a second, so this is
// done only for dates that are not in English.

import { indicesByValue, range } from "../../core/lists.ts";

interface Calendar {
  /** From 1 to 12. */
  readonly months: ReadonlyMap<string, number>;
  readonly halves: ReadonlyMap<string, "am" | "pm">;
}

/** Regions and scripts whose names differ from those of their language. */
const VARIANTS: readonly string[] = [
  "ar-DZ",
  "ar-SY",
  "de-AT",
  "en-GB",
  "es-MX",
  "es-PE",
  "fr-CA",
  "sr-Latn",
  "zh-TW",
];
/** Systems shorten names in their own way, but not below this many letters. */
const SHORTEST_OPENING: number = 3;

let calendars: Calendar[] | undefined;

function plain(word: string): string {
  return word
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}]/gu, "");
}

function calendarOf(locale: string): Calendar {
  const words = (options: Intl.DateTimeFormatOptions, type: string, dates: readonly number[]): string[] => {
    const format = new Intl.DateTimeFormat(locale, { ...options, calendar: "gregory", timeZone: "UTC" });
    return dates.map((date) => format.formatToParts(date).find((part) => part.type === type)?.value ?? "");
  };
  const firsts = range(12).map((month) => Date.UTC(2026, month));
  // Beside a day, many languages put the month in another case, or after a word such as "de".
  const forms = (["long", "short"] as const).flatMap((month) => [
    { month },
    { month, day: "numeric" as const },
  ]);
  const months = forms.flatMap((form) =>
    words(form, "month", firsts).map(
      (name, index) => [plain(name.split(/[\s’]/).at(-1)!), index + 1] as const,
    ),
  );
  const hours = [9, 15].map((hour) => Date.UTC(2026, 0, 1, hour));
  const halves = [{}, { dayPeriod: "short" as const }].flatMap((form) =>
    words({ ...form, hour: "numeric", hour12: true }, "dayPeriod", hours).map(
      (name, index) => [plain(name), index === 0 ? "am" : "pm"] as const,
    ),
  );
  return {
    months: new Map(months.filter(([name]) => name !== "")),
    halves: new Map(halves),
  };
}

function allCalendars(): Calendar[] {
  if (calendars) return calendars;
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const pairs = letters.flatMap((first) => letters.map((second) => first + second));
  const codes = [...pairs, ...pairs.flatMap((pair) => letters.map((third) => pair + third))];
  calendars = Intl.DateTimeFormat.supportedLocalesOf([...codes, ...VARIANTS]).map(calendarOf);
  return calendars;
}

function monthIn({ months }: Calendar, word: string, byOpening: boolean): number | undefined {
  const opens = (name: string): boolean =>
    byOpening && word.length >= SHORTEST_OPENING && name.startsWith(word);
  const fitting = [...months].filter(([name]) => name === word || opens(name));
  const [month, rival] = new Set(fitting.map(([, number]) => number));
  return rival === undefined ? month : undefined;
}

export interface NamedMonths {
  readonly months: readonly (number | undefined)[];
  /** A word that languages read differently, as Polish and Croatian do "listopada". Most of them decide. */
  readonly ambiguous?: string;
}

/** The month that each word names. The words are all in one language. */
export function monthsNamed(words: readonly string[]): NamedMonths {
  const texts = words.map(plain);
  const distinct = [...new Set(texts)];
  for (const byOpening of [false, true]) {
    const readings = allCalendars()
      .map((calendar) => distinct.map((text) => monthIn(calendar, text, byOpening)))
      .filter((months) => !months.includes(undefined));
    const [most, next] = [...indicesByValue(readings.map(String)).values()].sort(
      (a, b) => b.length - a.length,
    );
    if (most === undefined) continue;
    const months = readings[most[0]!]!;
    const isClose = next !== undefined && 3 * next.length >= most.length;
    return {
      months: texts.map((text) => months[distinct.indexOf(text)]),
      ambiguous: isClose
        ? distinct.find((_, index) => months[index] !== readings[next[0]!]![index])
        : undefined,
    };
  }
  return { months: words.map(() => undefined) };
}

/** "pm", for "PM", "p. m." or "午後". */
export function halfOfDay(word: string): "am" | "pm" | undefined {
  const letters = plain(word);
  if (letters === "" || letters === "am" || letters === "pm") return letters || undefined;
  return allCalendars()
    .find(({ halves }) => halves.has(letters))
    ?.halves.get(letters);
}
