// Made-up results of `ductus screen`, with every case that a report must show.

import { range } from "../src/core/lists.ts";
import { Random } from "../src/core/random.ts";
import type { Contrast } from "../src/courses/screening/contrast/schema.ts";
import type { FindingEvidence } from "../src/courses/screening/evidence/schema.ts";
import type { ScreenedStudent, Screening, TimelineEntry } from "../src/courses/screening/schema.ts";
import { syntheticDocument, taskNames } from "./synthetic/corpus.fixture.ts";

const BIRDS = "Wren Avocet Émeu Bittern Curlew Dunlin Egret Fulmar Godwit Heron Ibis Jackdaw".split(" ");
const LABS = range(8).map((at) => `lab${at + 1}`);
const GAPS: Record<number, Pick<TimelineEntry, "status" | "reason">> = {
  1: { status: "missing" },
  3: { status: "group", reason: "handed in by a group of 2" },
  4: { status: "excluded" },
  5: { status: "unusable", reason: "nearly all starter code" },
};
export const FORMATTER_NOTE =
  "A formatter seems to have been used for the first time, which may explain the change.";

const timeOf = (at: number) => new Date(Date.UTC(2026, 0, 12 + 7 * at)).toISOString();

function excerpt(author: string, assignment: string): Contrast["earlier"] {
  const lines = taskNames
    .slice(0, 4)
    .flatMap((task) => syntheticDocument({ author, task }).source.split("\n"));
  return {
    assignment,
    file: "src/main.py",
    firstLine: 71,
    lines: lines.slice(0, 40).map((text, at) => ({ text, starter: at < 4 })),
  };
}

const contrast: Contrast = {
  habits: [
    ["tab-indent", "indented with a tab", 212, 214, 0, 96] as const,
    ["long-line", "line over 80 characters", 3, 540, 31, 120] as const,
    ["final-newline", "line break at the end of the file", 0, 14, 3, 3] as const,
  ].map(([name, description, ...counts]) => ({
    name,
    description,
    before: { times: counts[0], chances: counts[1] },
    now: { times: counts[2], chances: counts[3] },
  })),
  earlier: excerpt("avocet", "lab7"),
  screened: excerpt("heron", "lab8"),
  questions: [
    { file: "src/main.py", line: 78, question: "What does this function return for an empty input?" },
    { file: "src/table.py", line: 12, question: "When does this loop stop, and why there?" },
  ],
};

function compared(student: string, marked: boolean, random: Random): ScreenedStudent {
  const usual = () => 2.2 + 2 * (random.fraction() + random.fraction() + random.fraction());
  const threshold = 1.9 + 0.3 * random.fraction();
  const score = marked ? 1.8 - 2.5 * random.fraction() : usual();
  const timeline = LABS.map(
    (assignment, at): TimelineEntry => ({
      assignment,
      status: "compared",
      time: timeOf(at),
      files: 3,
      tokens: 900,
      score: at === LABS.length - 1 ? score : usual(),
      typical: 4.8 + 0.2 * (at % 3),
    }),
  );
  const verdict = marked ? "review" : "consistent";
  return {
    student,
    verdict,
    findings: marked
      ? [{ kind: "style", assignment: "lab8", files: ["src/main.py"], scope: "submission" }]
      : [],
    parts: [{ assignment: "lab8", file: "src/main.py", style: marked ? "unlike" : "own" }],
    log10Lr: 0.8 * (score - 2.6),
    assignment: "lab8",
    score,
    threshold,
    notes: [],
    timeline,
    contrast,
  };
}

function unjudged({ student, assignment, timeline }: ScreenedStudent, reason: string): ScreenedStudent {
  const unscored = timeline.map(({ score, typical, ...moment }) => moment);
  return {
    student,
    verdict: "not-enough-evidence",
    findings: [],
    parts: [],
    log10Lr: 0,
    reason,
    assignment,
    notes: [],
    timeline: unscored,
  };
}

/** The first student has a formatter note, a match and every kind of gap. The last has no verdict. */
export function madeUpScreening(size: number, marked: number): Screening {
  const random = new Random(1, "screening");
  const students = range(size).map((at) =>
    compared(`${BIRDS[at % BIRDS.length]} ${at + 1}`, at < marked, random),
  );
  const first = students[0]!;
  first.notes = [{ kind: "formatter", message: FORMATTER_NOTE }];
  first.timeline = first.timeline.map((moment, at) =>
    GAPS[at]
      ? { assignment: moment.assignment, typical: moment.typical, files: 0, tokens: 0, ...GAPS[at] }
      : moment,
  );
  if (marked > 0) first.match = { student: students[3]!.student, score: 5.1, threshold: 4.2 };
  students.push(unjudged(students.pop()!, "there are 210 tokens of earlier work, and 600 are needed"));
  return {
    assignments: LABS.map((name, at) => ({
      name,
      path: `exports/${name}.zip`,
      layout: at === 2 ? "plain folders" : "Moodle",
      medianTime: at === 2 ? undefined : timeOf(at),
      role: at === LABS.length - 1 ? "screened" : at === 2 ? "trusted" : "history",
      submissions: size - (at % 2),
      starterShare: 0.04 * at,
    })),
    all: false,
    students,
    checks: {
      style: { checked: true },
      copies: { checked: true },
      machine: { checked: false, reason: "no sample answers were given" },
    },
    calibration: {
      calibrated: true,
      falseAlarmRate: 0.02,
      falseAlarmInterval: [0.006, 0.047],
      measuredFalseAlarmRate: 0.019,
      expectedFalseAlarms: Math.min(marked, 0.02 * (size - 1)),
      catchRate: 0.88,
      trials: 40 * size,
      students: size - 1,
    },
    classNotes: ["Most of the class began to indent with four spaces in lab8."],
    seed: 1,
  };
}

export function tooSmall(): Screening {
  const reason = "the class has 6 students, and 15 are needed";
  const screening = madeUpScreening(6, 0);
  const students = screening.students.map((student) => unjudged(student, reason));
  const checks = { ...screening.checks, style: { checked: false, reason } };
  return { ...screening, students, checks, classNotes: [], calibration: { calibrated: false, reason } };
}

export function allScreened(size: number, marked: number): Screening {
  const screening = madeUpScreening(size, marked);
  const assignments = screening.assignments.map((each) =>
    each.role === "history" ? { ...each, role: "screened" as const } : each,
  );
  return { ...screening, assignments, all: true };
}

/** The first student received lines 2 and 3 from the fourth, whose name is in them and in the file's name. */
export function withCopy(screening: Screening): Screening {
  const writer = screening.students[3]!.student;
  const file = `from ${writer}.py`;
  const lines = [
    { number: 1, text: "mine = 1" },
    { number: 2, text: `# by ${writer}`, printed: "# by ▒▒▒", shared: true },
    { number: 3, text: "both = zip(a, b)", shared: true },
  ];
  const evidence: FindingEvidence = {
    baseline: "own",
    rarities: [{ kind: "call", name: "zip", file, line: 3, classmates: 1 }],
    classmates: screening.students.length - 1,
    wording: [{ ...contrast.habits[0]!, examples: { before: ["soma"], now: ["both"] } }],
    comparisons: [
      {
        own: { assignment: "lab8", file, printedFile: "from ▒▒▒.py", totalLines: 3, lines },
        beside: { file: "main.py", totalLines: 90, lines: [{ number: 40, text: "theirs = 1" }] },
        owner: writer,
        details: [{ kind: "comment", text: lines[1]!.text, lines: [2, 40], people: 2 }],
      },
    ],
    questions: [{ file, line: 3, question: "What does `zip` do here?" }],
    layout: contrast.habits,
  };
  const receiver: ScreenedStudent = {
    ...screening.students[0]!,
    verdict: "review",
    findings: [
      { kind: "copy", assignment: "lab8", files: [file], with: [writer], role: "receiver", writer, evidence },
    ],
    parts: [{ assignment: "lab8", file, style: "unclear" }],
    notes: [{ kind: "earlier-copy", message: `Code in lab7 is shared with ${writer}.` }],
  };
  return { ...screening, students: screening.students.with(0, receiver) };
}
