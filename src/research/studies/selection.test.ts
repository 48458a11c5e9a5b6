import fc from "fast-check";
import { expect, test } from "vitest";
import { indicesByValue, pick, range } from "../../core/lists.ts";
import { named } from "../../core/named.ts";
import { balancedSample, largestCap } from "./balance.ts";
import { builtInTables } from "./built-in-tables.ts";
import { labeller, tableOfDefinitions } from "./labels.ts";
import { assignGroups } from "./membership.ts";
import { selectMembers } from "./selection.ts";

function file(author: string, level?: string, text = author) {
  const source = range(12)
    .map((at) => `${text.replace(/\W/g, "_")}_${at}`)
    .join(" ");
  return {
    id: `${author}/${text}`,
    author,
    language: "text",
    source,
    attributes: (level === undefined ? {} : { level }) as Record<string, string>,
  };
}

function people(level: string, count: number, prefix = level) {
  return range(count).map((at) => file(`${prefix}${at}`, level));
}

function sizes(values: string[]) {
  return Object.fromEntries([...indicesByValue(values)].map(([value, { length }]) => [value, length]));
}

test.each([
  ["expertise", ["Specialist", "1599", "-12"], "beginner"],
  ["expertise", ["EXPERT", "international  master", "1600", "2399.5"], "intermediate"],
  ["expertise", ["grandmaster", "2400"], "expert"],
  ["binary-expertise", ["expert", "1899"], "newbie"],
  ["binary-expertise", ["Candidate Master", "1900"], "skilled"],
  ["region", ["united states", "RU"], "high GDP"],
  ["region", ["Viet Nam", "egypt"], "steady GDP"],
  ["region", ["France", "7"], undefined],
])("the built-in table %s puts %j in %s", (name, labels, group) => {
  expect(labels.map(labeller(named("table", builtInTables, name)))).toEqual(labels.map(() => group));
});

test("a label goes by its own rule, then by a range, then by *", () => {
  const groupOf = labeller(
    tableOfDefinitions(["other=*", "low=<=2,-5..-3", "five=5", "mid=2.5 - 7", "top=10+"]),
  );
  expect(["2", "-4", "2,5", "5.0", "7", "8", "10", "x"].map(groupOf)).toEqual(
    "low low mid five mid other top other".split(" "),
  );
  expect(labeller(tableOfDefinitions(["far=Côte d’Ivoire"]))("CÔTE D'IVOIRE")).toBe("far");
  expect(() => groupOf("1,600")).toThrow(/thousands or decimals/);
  expect(() => labeller(tableOfDefinitions(["a=x", "b= X"]))).toThrow(/both "a" and "b"/);
  expect(() => tableOfDefinitions(["a,b"])).toThrow(/equals sign/);
});

test("labels belong to authors, whatever their case and spaces", () => {
  const files = [
    ...[file("ana", "Low"), file("ana", " low "), file("ana")],
    ...[file("bo", "Low"), file("bo", "high")],
    ...[file("cy"), file("di", "N/A"), file("ed", "LOW"), file("flo", "NA")],
  ];
  const { groupOf, excluded } = assignGroups(files, " Level");
  expect(Object.fromEntries(groupOf)).toEqual({ ana: "Low", ed: "Low", flo: "NA" });
  expect(Object.fromEntries(excluded)).toEqual({ bo: "conflicting", cy: "missing", di: "missing" });
  expect(assignGroups(files, "level", tableOfDefinitions(["all=low,high"])).groupOf.get("bo")).toBe("all");
});

test("copies count once, or not at all where they span groups, and small groups go", () => {
  const files = [
    ...[...people("a", 10), ...people("b", 10), ...people("c", 9)],
    ...[
      file("a0", "a", "twice"),
      file("a1", "a", "twice"),
      file("a2", "a", "spans"),
      file("b2", "b", "spans"),
    ],
  ];
  const { groups, members, omitted } = selectMembers(files, { attribute: "level" });
  expect(groups).toEqual(["a", "b"]);
  expect(members.filter(({ id }) => /twice|spans/.test(id)).map(({ id }) => id)).toEqual(["a0/twice"]);
  expect(sizes([...omitted.values()])).toEqual({ "small-group": 9, duplicate: 3 });
  const reversed = selectMembers(files.toReversed(), { attribute: "level" });
  expect(reversed.members.map(({ id }) => id)).toEqual(members.map(({ id }) => id));
});

test("where most files differ only in spacing, only exact copies go", () => {
  const alike = [...people("a", 11), ...people("b", 10)].map((each, at) => ({
    ...each,
    source: `x = y +${" ".repeat(at || 1)}z`,
  }));
  const { members, keepsNearCopies } = selectMembers(alike, { attribute: "level" });
  expect([members.length, keepsNearCopies]).toEqual([20, true]);
});

test("a test corpus loses the authors and texts that training had", () => {
  const apartFrom = selectMembers([...people("a", 10), ...people("b", 10)], { attribute: "level" }).members;
  const files = [
    file("a0", "a", "new"),
    file("x0", "a", "a1"),
    ...people("A", 10, "x"),
    ...people("b", 10, "y"),
  ];
  const { omitted, groups } = selectMembers(files, { attribute: "level", apartFrom, only: ["a", "b"] });
  expect(Object.fromEntries(omitted)).toEqual({ 0: "in-training", 1: "duplicate" });
  expect(groups).toEqual(["a", "b"]);
});

test("the cap is the largest that fits", () => {
  // 2 + 4 + 4 = 10, and 2 + 5 + 5 = 12.
  expect(largestCap([2, 9, 30], 11)).toBe(4);
  expect(largestCap([2, 9, 30], 12)).toBe(5);
});

const sampled = fc
  .array(fc.record({ group: fc.constantFrom("a", "b", "c"), task: fc.constantFrom("x", "y", "z") }), {
    minLength: 1,
    maxLength: 60,
    size: "max",
  })
  .map((all) => all.map((each, at) => ({ ...each, author: `${each.group}${at % 7}`, source: `${at}` })));

test("a capped sample has groups of the smallest's size, and cells within one file of the cap", () => {
  fc.assert(
    fc.property(sampled, fc.nat(), (files, seed) => {
      const sample = pick(files, balancedSample(files, { balance: "capped", stratify: ["task"], seed }));
      const before = sizes(files.map(({ group }) => group));
      for (const group of Object.keys(before)) {
        const [had, has] = [files, sample].map((some) =>
          sizes(some.flatMap((each) => (each.group === group ? each.task : []))),
        );
        expect(sample.filter((each) => each.group === group)).toHaveLength(
          Math.min(...Object.values(before)),
        );
        for (const task of Object.keys(had!))
          expect(has![task] ?? 0).toBeGreaterThanOrEqual(
            Math.min(had![task]!, Math.max(...Object.values(has!)) - 1),
          );
      }
    }),
  );
});

test("a matched sample has as many files of each group in each cell as its rarest group", () => {
  fc.assert(
    fc.property(sampled, fc.nat(), (files, seed) => {
      const sample = pick(files, balancedSample(files, { balance: "matched", stratify: ["Task"], seed }));
      const [had, has] = [files, sample].map((some) => sizes(some.map(({ group, task }) => group + task)));
      const groups = [...new Set(files.map(({ group }) => group))];
      for (const { group, task } of files)
        expect(has![group + task] ?? 0).toBe(Math.min(...groups.map((each) => had![each + task] ?? 0)));
    }),
  );
});

test("a sample takes a second file of anyone only after a first of everyone", () => {
  const prolific = range(50).map((at) => file("busy", "a", `busy${at}`));
  const files = [...prolific, ...people("a", 9), ...people("b", 10)].map((each) => ({
    ...each,
    group: each.attributes.level!,
  }));
  const sample = pick(files, balancedSample(files, { balance: "capped", stratify: [], seed: 1 }));
  expect(new Set(sample.map(({ author }) => author)).size).toBe(20);
});
