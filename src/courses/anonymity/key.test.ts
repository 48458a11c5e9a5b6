import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../core/random.ts";
import { extendKey } from "./key.ts";

const student = (name, ...aliases) => ({ name, aliases: [name.replace(/ \(.*/, ""), ...aliases] });

/** Each run's pseudonyms, as numbers in the order of its students. */
function numbersOver(...runs) {
  let entries = [];
  return runs.map((students) => {
    const key = extendKey(entries, students, () => 0);
    entries = key.entries;
    return students.map(({ name }) => Number(key.pseudonyms.get(name).slice(-3)));
  });
}

test("two who turn out to be one keep one pseudonym, and get both back without the roster", () => {
  const apart = [student("awren"), student("Ana Wren", "48213"), student("bkite")];
  const joined = [student("Bo Kite", "bkite"), student("Ana Wren", "48213", "awren"), student("Cy Owl")];
  expect(numbersOver(apart, joined, apart, joined)).toEqual([
    [1, 2, 3],
    [3, 2, 4],
    [1, 2, 3],
    [3, 2, 4],
  ]);
});

test("a namesake who arrives later gets a pseudonym of their own", () => {
  const both = [student("Ana Wren (7)", "7"), student("Ana Wren (9)", "9")];
  expect(numbersOver([student("Ana Wren", "9")], both, [student("Ana Wren", "7")])).toEqual([
    [1],
    [2, 1],
    [2],
  ]);
});

test("a number alone, or a name that several have, passes no pseudonym on", () => {
  expect(numbersOver([student("Ana Wren", "48213")], [student("Bo Kite", "48213")])).toEqual([[1], [2]]);
  const marked = (...numbers) => numbers.map((number) => student(`Participant (${number})`, number));
  expect(numbersOver(marked("1", "2"), marked("3", "4"))[1]).toEqual([3, 4]);
});

test("whoever comes and goes, with a roster or without, has one pseudonym that nobody shares", () => {
  const run = fc.tuple(fc.shuffledSubarray([..."abcdefgh"]), fc.boolean());
  fc.assert(
    fc.property(fc.array(run), (runs) => {
      const numbers = numbersOver(
        ...runs.map(([present, hasRoster]) =>
          present.map((who) => (hasRoster ? student(`Name ${who}`, `login${who}`) : student(`login${who}`))),
        ),
      ).flat();
      const people = runs.flatMap(([present]) => present);
      expect(new Set(people.map((who, at) => who + numbers[at])).size).toBe(new Set(people).size);
      expect(new Set(numbers).size).toBe(new Set(people).size);
    }),
    { seed: 1 },
  );
});

test("a large class gets distinct pseudonyms in a shuffled order", () => {
  const many = Array.from({ length: 3000 }, (_, at) => student(`wren${at}`));
  const random = new Random(1, "key");
  const { entries } = extendKey([], many, (limit) => random.below(limit));
  expect(new Set(entries.map(({ name }) => name)).size).toBe(3000);
  expect(entries.filter(({ name }, at) => name === many[at].name).length).toBeLessThan(10);
  expect(entries[16].pseudonym).toBe("student-0017");
});
