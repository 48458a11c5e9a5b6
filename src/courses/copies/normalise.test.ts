import fc from "fast-check";
import { expect, test } from "vitest";
import { fingerprint, NORMALISED_VIEWS } from "./fingerprint.ts";
import { toGroups } from "./groups.ts";
import { normalise } from "./normalise.ts";
import { weighViews } from "./rarity.ts";
import { thresholds } from "./threshold.ts";
import { readTokens } from "./tokens.ts";

const normalised = (source, language = "c") =>
  normalise(readTokens({ source, language }).tokens).statements.map((tokens) =>
    tokens.map(({ text }) => text).join(" "),
  );

const LOOP = "for (i = 0; i < n; i++) { s += i; t = s * 2; } f(s, t);";

test.each([
  "for (i = 0; i < n; ++i) { t = s * 2; s += i; } f(s, t); // done",
  "i = 0; while (i < n) { s += i; t = s * 2; i = i + 1; } f(s, t);",
  "i = 0; int spare = 7; while (i < n) { s += i; spare++; i += 1; t = s * 2; } f(s, t);",
])("%s is the same loop", (source) => {
  expect(normalised(source)).toEqual(normalised(LOOP));
});

test("a loop's step joins its body, with braces or without", () => {
  const [start, condition, ...rest] = normalised("for (i = 0; i < n; i++) s += i; f(s);");
  expect([start, condition, rest.slice(0, 2).sort(), rest[2]]).toEqual([
    "i = 0",
    "while ( i < n )",
    ["i ++", "s += i"],
    "f ( s )",
  ]);
  expect(normalised("for (i = 0; i < n; i++) { s += i; } f(s);")).toEqual([start, condition, ...rest]);
});

test.each(["python", "ruby", "elm"])("in %s, a line ends a statement", (language) => {
  expect(normalised("f(a,\n  b)\ng(a)\n", language).sort()).toEqual(["f ( a , b )", "g ( a )"]);
});

test("no statement moves past the start of a Python block", () => {
  expect(normalised("f(a)\nif a:\n  g(a, 1)\n", "python")).toEqual(["f ( a )", "if a :", "g ( a , 1 )"]);
});

test("any text has a fingerprint whose normalised views line up", () => {
  const piece = fc.constantFrom(
    "for",
    "(",
    ")",
    "{",
    "}",
    ";",
    "if",
    "else",
    "x",
    "=",
    "1",
    "\n",
    '"',
    "/*",
    "#",
    "++",
  );
  fc.assert(
    fc.property(
      fc.array(piece, { maxLength: 60 }),
      fc.constantFrom("c", "python", "text"),
      (pieces, language) => {
        const print = fingerprint({ source: pieces.join(" "), language });
        expect(new Set(NORMALISED_VIEWS.map((view) => print[view].length)).size).toBe(1);
      },
    ),
  );
});

test("a feature weighs its squared inverse frequency among people, and starter code nothing", () => {
  const files = ["1001 2002", "1001 1001", "1001 3003", "1001 2002 4004"].map((source) =>
    fingerprint({ source, language: "c" }),
  );
  const { details } = weighViews(files, [0, 0, 1, 2], [fingerprint({ source: "4004", language: "c" })]);
  const [three, two] = [3, 2].map((holders) => (Math.log(4 / holders) / Math.log(4)) ** 2);
  for (const [file, total] of [three + two, three, three + 1, three + two].entries())
    expect(details.totals[file]).toBeCloseTo(total, 6);
});

test("an exercise whose honest answers are close gets a higher threshold of its own", () => {
  const [close, far] = [0.2, 0.02].map((least) => Array.from({ length: 21 }, (_, at) => least + at / 100));
  const limits = thresholds([...close, ...far], [...close.map(() => "a.c"), ...far.map(() => "b.c")]);
  // The median is 0.30, and the lowest fifth ends at 0.24.
  expect(limits[0]).toBeCloseTo(0.3 + 3 * 0.06, 6);
  expect(limits.at(-1)).toBe(0.33);
});

test("groups are the connected parts, and a large one keeps only a tree of links", () => {
  const link = fc.record({ a: fc.nat(11), b: fc.nat(11), score: fc.nat(9) }).filter(({ a, b }) => a !== b);
  fc.assert(
    fc.property(fc.array(link, { maxLength: 25 }), (links) => {
      const groups = toGroups(links);
      const groupOf = (item) => groups.filter(({ members }) => members.includes(item));
      for (const { a, b } of links) expect([groupOf(a).length, groupOf(a)[0]]).toEqual([1, groupOf(b)[0]]);
      for (const { members, links: kept } of groups) {
        expect(toGroups(kept).map((group) => group.members.length)).toEqual([members.length]);
        if (members.length > 5) expect(kept).toHaveLength(members.length - 1);
      }
    }),
  );
});
