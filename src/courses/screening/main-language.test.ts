import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../core/lists.ts";
import { mainLanguages } from "./main-language.ts";

/** The languages of one student's assignments, among ten classmates who hand in `usual` each time. */
function chosen(own, usual) {
  const work = (student, sizes, assignment) => ({
    student,
    assignment,
    tokens: new Map(Object.entries(sizes)),
  });
  const classmates = range(10).flatMap((n) => own.map((_, lab) => work(`${n}`, usual, lab)));
  return mainLanguages([...own.map((sizes, lab) => work("ana", sizes, lab)), ...classmates]).slice(
    0,
    own.length,
  );
}

test.each([
  ["a library in the only work", [{ python: 300, c: 9000 }], { python: 300 }, ["python"]],
  [
    "a library each time",
    [
      { python: 300, c: 9000 },
      { python: 300, c: 8000 },
    ],
    { python: 300 },
    ["python", "python"],
  ],
  [
    "a student with a language of their own",
    [{ java: 300 }, { java: 300, python: 900 }],
    { python: 300 },
    ["java", "java"],
  ],
  [
    "a class that writes a little of a second language",
    [{ python: 300, c: 9000 }],
    { python: 400, c: 50 },
    ["python"],
  ],
  ["a real change of language", [{ python: 300 }, { java: 300 }], { python: 300 }, ["python", "java"]],
  ["no code", [{}], { python: 300 }, [undefined]],
])("%s", (_, own, usual, expected) => {
  expect(chosen(own, usual)).toEqual(expected);
});

test("no amount of another language displaces that of the student and the class", () => {
  const size = fc.integer({ min: 20, max: 1e6 });
  fc.assert(
    fc.property(
      fc.array(fc.record({ r: size, c: size, go: size }, { requiredKeys: ["r"] }), { minLength: 2 }),
      (own) => {
        expect(new Set(chosen(own, { r: 100 }))).toEqual(new Set(["r"]));
      },
    ),
  );
});
