import { expect, test } from "vitest";
import { range } from "../src/core/lists.ts";
import { Random } from "../src/core/random.ts";
import { about, download, GHOST, ghostWritten, HERON, marked, screenHere } from "./screen.fixture.ts";
import { labFiles, syntheticCourse } from "./synthetic/course.fixture.ts";

const EGRET = "Snowy Egret";
const CHOICES = [
  ["First,", "To begin with,", "At the start", "So", "Well,", "Initially"],
  ["I", "we", "my program", "the code", "this solution"],
  ["simply", "just", "basically", "carefully", "then", "also", "really"],
  ["because", "since", "so that", "as", "given that", "and thus"],
  [".", "!", "...", ". It works.", " (I think)."],
];
const TOPICS =
  "reads the input|sorts the list|counts each word|checks the bounds|prints a total|skips blank lines".split(
    "|",
  );

/** Each author favours some turns of phrase. */
function report(author, lab) {
  const [habits, random] = [new Random(1, author), new Random(lab, author)];
  const favourites = CHOICES.map((options) => habits.below(options.length));
  const word = (slot) =>
    CHOICES[slot][random.fraction() < 0.8 ? favourites[slot] : random.below(CHOICES[slot].length)];
  const topic = () => TOPICS[random.below(TOPICS.length)];
  return range(24)
    .map(() => `${word(0)} ${word(1)} ${word(2)} ${topic()} ${word(3)} it ${topic()}${word(4)}`)
    .join(" ");
}

function withReports(course, authorOf) {
  return course.map((assignment, lab) => ({
    ...assignment,
    submissions: assignment.submissions.map((submission) => ({
      ...submission,
      files: { ...submission.files, "report.md": report(authorOf(submission.student.name, lab), lab) },
    })),
  }));
}

test("either a report or a program in another hand is marked, and neither vouches for the other", async () => {
  const course = withReports(syntheticCourse(3, ghostWritten(HERON, [3])), (name, lab) =>
    name === EGRET && lab === 2 ? "skua" : name,
  );
  const result = await screenHere(download(course));
  expect(marked(result).sort()).toEqual([HERON, EGRET]);
  const said = (name) => about(result, name).notes.find(({ kind }) => kind === "writing").message;
  expect(said(HERON)).toMatch(/lab3 is like/);
  expect(said(EGRET)).toMatch(/lab3 is unlike.*code is in their usual style/);
});

test("code with one foreign file is not called the student's own beside a foreign report", async () => {
  const oneFile = (student, lab) =>
    student.name === HERON && lab === 3
      ? {
          files: {
            ...labFiles(3, student),
            ...Object.fromEntries(Object.entries(labFiles(3, student, GHOST)).slice(0, 1)),
          },
        }
      : undefined;
  const course = withReports(syntheticCourse(3, oneFile), (name, lab) =>
    name === HERON && lab === 2 ? "skua" : name,
  );
  const { findings, notes } = about(await screenHere(download(course)), HERON);
  expect(findings.map(({ scope }) => scope)).toEqual(["writing", "files"]);
  expect(notes.find(({ kind }) => kind === "writing").message).not.toContain("usual style");
});

test("writing that shows no personal style is left out, and the ledger says so", async () => {
  const result = await screenHere(download(withReports(syntheticCourse(3), (name, lab) => `${name}${lab}`)));
  expect(result.students.filter(({ writing }) => writing)).toEqual([]);
  expect(result.ledger.find(({ path }) => path.endsWith("report.md"))).toMatchObject({
    status: "skipped",
    reason: expect.stringContaining("writing"),
  });
});
