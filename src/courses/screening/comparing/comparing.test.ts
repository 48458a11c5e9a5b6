import fc from "fast-check";
import { Matrix, solve } from "ml-matrix";
import { describe, expect, test } from "vitest";
import { range } from "../../../core/lists.ts";
import { Random } from "../../../core/random.ts";
import { dot } from "../../../core/vectors.ts";
import { sampleVectors } from "./centring.ts";
import { againstOthers, peerGroupsOf } from "./peer-groups.ts";
import { coefficients } from "./regression.ts";
import { closestClassmatesIn, styleScoresIn } from "./style-scores.ts";

const sample = (student, assignment, tokens = 900) => ({ student: `s${student}`, assignment, tokens });

test("coefficients solve the ridge system, as ml-matrix does", () => {
  const cell = fc.integer({ min: -100, max: 100 }).map((value) => value / 100);
  fc.assert(
    fc.property(
      fc.array(fc.array(cell, { minLength: 5, maxLength: 5 }), { minLength: 2, maxLength: 12 }),
      (vectors) => {
        const gram = vectors.map((a) => Float32Array.from(vectors, (b) => dot(a, b)));
        const known = range(vectors.length).slice(1);
        const system = new Matrix(known.map((a) => known.map((b) => gram[a][b] + Number(a === b))));
        const expected = solve(system, Matrix.columnVector(known.map((a) => gram[0][a]))).getColumn(0);
        const [found] = coefficients(gram, { questioned: [0], known });
        for (const [index, value] of expected.entries()) expect(found[index]).toBeCloseTo(value, 4);
      },
    ),
  );
});

test("what a task's answers have in common is taken out of each", () => {
  const answers = [
    "for (i = 0; i < n; i++) total += values[i];\n",
    'while (line = read()) { puts("again"); }\n',
  ];
  const pieces = range(40).map((index) => ({
    source: `${answers[index % 2]}${index % 4 < 2 ? "x=x+1;\ty=f( x );" : "x += 1;\n\ny = f(x);"}\n`,
    language: "c",
    task: index % 2,
    weight: 1,
  }));
  const [vectors] = sampleVectors([{ pieces, samples: range(40).map((index) => [index]), isCohort: true }]);
  expect(dot(vectors[0], vectors[0])).toBeCloseTo(1, 4);
  // The same hand on another task, then another hand on the same task.
  expect(dot(vectors[0], vectors[1])).toBeGreaterThan(0.4);
  expect(dot(vectors[0], vectors[2])).toBeLessThan(-0.4);
});

describe("style scores", () => {
  const size = 12;
  const comparison = (authorOf = (row) => row, favoured = () => 0) => {
    const random = new Random(3, "noise");
    return {
      questioned: range(size).map((student) => sample(student, 1)),
      known: range(size).map((student) => sample(student, 0)),
      coefficients: range(size).map((row) =>
        Float32Array.from(
          range(size),
          (column) => random.fraction() + 3 * Number(column === authorOf(row)) + favoured(column),
        ),
      ),
    };
  };

  test("a student whose work resembles everyone's gains nothing by it", () => {
    const plain = styleScoresIn(comparison());
    const hub = styleScoresIn(comparison(undefined, (column) => (column === 4 ? 5 : 0)));
    for (const [index, { score }] of plain.entries()) expect(hub[index].score).toBeCloseTo(score, 3);
  });

  test("swapped work scores like a stranger's, and resembles its author", () => {
    const swapped = comparison((row) => [1, 0][row] ?? row);
    const styleScores = styleScoresIn(swapped);
    expect(styleScores.map(({ score }) => score > 3)).toEqual(range(size).map((row) => row > 1));
    expect(styleScores.map(({ rank }) => rank === 1)).toEqual(range(size).map((row) => row > 1));
    expect(closestClassmatesIn(swapped).get(swapped.questioned[0]).student).toBe("s1");
  });

  test("too few students give none", () => {
    expect(styleScoresIn(comparison(), ({ student }) => student < "s4")).toEqual([]);
  });
});

test("every student who can be compared is in one peer group of at most 100", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 450 }), fc.integer({ min: 0, max: 500 }), (comparable, leavers) => {
      const works = [
        ...range(comparable).flatMap((student) => [sample(student, 0), sample(student, 1)]),
        ...range(leavers).map((student) => sample(`left${student}`, 0)),
      ];
      const screened = peerGroupsOf(works, new Set([1]), new Random(1, "panels")).map(
        (peerGroup) => againstOthers(1, peerGroup, peerGroup).questioned,
      );
      expect(new Set(screened.flat()).size).toBe(comparable);
      expect(screened.flat()).toHaveLength(comparable);
      for (const { length } of screened) expect(length).toBeLessThanOrEqual(100);
    }),
    { numRuns: 20 },
  );
});

test("a long history gives its ten nearest assignments, trusted ones first", () => {
  const works = range(15).map((assignment) => ({ ...sample(0, assignment), trusted: assignment === 0 }));
  expect(againstOthers(14, works, works).known.map(({ assignment }) => assignment)).toEqual([
    0, 13, 12, 11, 10, 9, 8, 7, 6, 5,
  ]);
});
