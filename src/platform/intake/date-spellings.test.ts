import fc from "fast-check";
import { expect, test } from "vitest";
import { dateReadings } from "./date-spellings.ts";

test.each([
  ["2026-03-02", "2026-03-02"],
  ["2026/3/2", "2026-03-02"],
  ["20260302", "2026-03-02"],
  ["2-Mar-26", "2026-03-02"],
  ["Monday, March 2nd, 2026", "2026-03-02"],
  ["46083", "2026-03-02"],
  ["2026-03", "2026-03"],
  ["Mar 2, 2026 12:05 AM", "2026-03-02T00:05:00"],
  ["2026-03-02 14:05:09 +0100", "2026-03-02T14:05:09+01:00"],
  ["2026-03-02 14:05:09 UTC", "2026-03-02T14:05:09Z"],
  ["1772460309", "2026-03-02T14:05:09Z"],
  ["2026-02-30", undefined],
  ["2026-03-02 25:00", undefined],
  ["last week", undefined],
])("%s is %s in either order", (spelling, iso) => {
  const readings = dateReadings(spelling);
  expect([readings["day-first"], readings["month-first"]]).toEqual([iso, iso]);
});

test("any instant is read back from ISO 8601 and from a day-first spelling", () => {
  const dates = fc.date({ min: new Date("1970-01-01"), max: new Date("2099-01-01"), noInvalidDate: true });
  fc.assert(
    fc.property(dates, (date) => {
      const iso = date.toISOString();
      const day = iso.slice(0, 10);
      expect(dateReadings(iso)["month-first"]).toBe(iso);
      expect(dateReadings(day.split("-").reverse().join("."))["day-first"]).toBe(day);
    }),
  );
});
