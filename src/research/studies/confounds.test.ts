import fc from "fast-check";
import { expect, test } from "vitest";
import { pick, range } from "../../core/lists.ts";
import { agreementWithin, findConfounding } from "./confounding.ts";
import { findConfounds } from "./confounds.ts";
import { foldsByAuthor, testedIn } from "./design.ts";

/** Author `a` is in group `a % groupCount`, and has a file for each of `tasksOf(a)`. */
function studyOf(authors: number, tasksOf, { groupCount = 2, seed = 1 } = {}) {
  const members = range(authors).flatMap((author) =>
    tasksOf(author).map((task) => ({ author: `${author}`, task, language: "python" })),
  );
  const authorOf = members.map(({ author }) => Number(author));
  const labelling = { authorOf, groupOf: authorOf.map((author) => author % groupCount), groupCount };
  const design = { ...labelling, folds: foldsByAuthor(labelling, 5, seed) };
  const tested = testedIn(design.folds);
  const truth = pick(design.groupOf, tested);
  return {
    members,
    design,
    task: () => findConfounds(members, "year", design, truth).find(({ attribute }) => attribute === "task"),
    /** With predictions that are all right, unless `predict` makes them from each file. */
    confounding: (predict?) =>
      findConfounding(members, "year", design, predict ? pick(members, tested).map(predict) : truth),
  };
}

test("tasks that no two groups share give the group away, however small, many or named", () => {
  const shape = fc.record({
    size: fc.integer({ min: 2, max: 12 }),
    groupCount: fc.integer({ min: 2, max: 3 }),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(shape, ({ size, groupCount, seed }) => {
      const taskOf = (author) =>
        groupCount * Math.floor(author / (groupCount * size)) + (author % groupCount);
      const study = studyOf(15 * size * groupCount, (author) => [`${taskOf(author)}`], { groupCount, seed });
      expect(study.task()).toMatchObject({ alone: 1, heldFixed: undefined });
      expect(study.task()!.strength).toBeGreaterThan(0.7);
      expect(study.confounding()).toEqual({ attribute: "task", reason: "not-shared", shared: 0 });
    }),
    { numRuns: 20 },
  );
});

test("small tasks that both groups solve tell nothing, and are not named", () => {
  const study = studyOf(40, (author) => [`pair-${Math.floor(author / 2)}`]);
  expect(study.task()).toMatchObject({ alone: 0.5, strength: 0, heldFixed: 1, values: [{ value: null }] });
  expect(study.confounding()).toBeUndefined();
});

test("one common task among six, or tasks of everyone's own, are hardly any", () => {
  const apart = studyOf(40, (author) => ["common", ...range(5).map((at) => `${author % 2}-${at}`)]);
  expect(apart.confounding()).toMatchObject({ reason: "not-shared", shared: 1 / 6 });
  expect(studyOf(40, (author) => [`own-${author}`]).confounding()).toMatchObject({ reason: "not-shared" });
  expect(studyOf(40, () => [undefined]).confounding()).toBeUndefined();
});

test("where tasks overlap in part, the difference must show within them", () => {
  const study = studyOf(40, (author) => ["common", `only-${author % 2}`]);
  expect(study.confounding()).toBeUndefined();
  expect(study.confounding(({ task }) => Number(task === "only-1"))).toMatchObject({
    reason: "no-difference-within",
    shared: 0.5,
  });
  // One author of each group solved the other's task, which makes every task shared.
  const strays = studyOf(40, (author) => [`task-${(author + Number(author < 2)) % 2}`]);
  expect(strays.confounding()).toMatchObject({ reason: "no-difference-within", shared: 1 });
});

test("groups that write in different languages are confounded by that", () => {
  const study = studyOf(40, () => ["common"]);
  for (const member of study.members) member.language = Number(member.author) % 2 ? "java" : "python";
  expect(study.confounding()).toMatchObject({ attribute: "language", reason: "not-shared" });
});

test("on one even table of single files, the agreement is the root of Pearson's chi-squared", () => {
  // The table is [[15, 5], [5, 15]]: each cell is 5 from the 10 expected, so chi-squared is 4 × 25 / 10.
  const files = range(40);
  const groupOf = files.map((file) => Number(file >= 20));
  const design = { authorOf: files, groupOf, groupCount: 2, folds: [{ train: [], test: files }] };
  const predicted = groupOf.map((group, file) => (file % 4 === 0 ? 1 - group : group));
  expect(
    agreementWithin(
      files.map(() => "task"),
      design,
      predicted,
    ),
  ).toBeCloseTo(Math.sqrt(10));
});
