// The synthetic example course: who hands in what, and the true answers.

import { range } from "../../src/core/lists.ts";
import { formatted } from "../../src/syntax/disguise/format.ts";
import { python } from "../../src/syntax/languages/python.ts";
import type { ExportAssignment, ExportFiles, ExportStudent } from "../../test/exports.fixture.ts";
import { birds } from "../../test/synthetic/course.fixture.ts";
import { type Exercise, exercisesOf, ghostAnswer, modelAnswer, studentAnswer } from "./programs.ts";

const LABS: readonly string[] = ["lab1", "lab2", "lab3"];
const LAST_LAB: string = "lab3";
const SAMPLES: number = 10;

const GHOSTED: string = "Grey Heron";
const COPY = { receiver: "Western Jackdaw", writer: "Golden Plover", exercise: "anagrams" } as const;
const PASTE = { student: "Prairie Merlin", exercise: "change" } as const;
const FORMATS: string = "Cactus Wren";
const LATECOMER: string = "Pine Siskin";
const UNTIDY: string = "Snowy Egret";

export const courseNotes: string = `\`course/\` holds Moodle's downloads of ${LABS.length} labs by ${birds.length} students named after birds, and the starter code that they were given. \`course/samples/\` holds ${SAMPLES} answers to ${LAST_LAB}, written to resemble a chat model's. No real student or model wrote any of them.
The true answers, all in ${LAST_LAB}:

- ${GHOSTED}'s whole lab is by someone outside the class.
- ${COPY.receiver} copied \`${COPY.exercise}.py\` from ${COPY.writer}, and changed its names.
- ${PASTE.student} pasted \`${PASTE.exercise}.py\` from a chat model. It is like the samples, but is not one of them.
- ${FORMATS} did the work, and started to use a formatter.

All other work is the student's own. ${LATECOMER} joined for ${LAST_LAB}, and so has no earlier work. ${UNTIDY} handed in a stray \`Thumbs.db\`.`;

function ownAnswer(exercise: Exercise, author: string, namesOf?: string): string {
  const seat = birds.findIndex(({ name }) => name === author);
  return studentAnswer(exercise, author, seat, namesOf);
}

async function lastAnswer(exercise: Exercise, student: string): Promise<string> {
  if (student === GHOSTED) return ghostAnswer(exercise);
  if (student === COPY.receiver && exercise.name === COPY.exercise)
    return ownAnswer(exercise, COPY.writer, student);
  if (student === PASTE.student && exercise.name === PASTE.exercise) return modelAnswer(exercise, student);
  if (student === FORMATS) return (await formatted(ownAnswer(exercise, student), python))!;
  return ownAnswer(exercise, student);
}

async function handIn(lab: string, { name, login }: ExportStudent): Promise<ExportFiles> {
  const files: ExportFiles = {};
  for (const exercise of exercisesOf(lab)) {
    const answer = lab === LAST_LAB ? await lastAnswer(exercise, name) : ownAnswer(exercise, name);
    files[`${exercise.name}.py`] = `# Name: ${name} (${login})\n${exercise.starter}\n\n${answer}`;
  }
  if (name === UNTIDY && lab === "lab2") files["Thumbs.db"] = new Uint8Array(64);
  return files;
}

/** The labs, a fortnight apart. */
export function exampleLabs(): Promise<ExportAssignment[]> {
  return Promise.all(
    LABS.map(async (lab, index) => ({
      name: lab,
      time: new Date(Date.UTC(2026, 1, 2 + 14 * index, 12)).toISOString(),
      submissions: await Promise.all(
        birds
          .filter(({ name }) => name !== LATECOMER || lab === LAST_LAB)
          .map(async (student) => ({ student, files: await handIn(lab, student) })),
      ),
    })),
  );
}

/** The starter code and the sample answers, by their paths within the course's folder. */
export function looseFiles(): Record<string, string> {
  const starters = LABS.flatMap((lab) =>
    exercisesOf(lab).map(({ name, starter }) => [`starter/${lab}/${name}.py`, starter]),
  );
  const samples = range(SAMPLES)
    .map((index) => `chat-${String(index + 1).padStart(2, "0")}`)
    .flatMap((chat) =>
      exercisesOf(LAST_LAB).map((exercise) => [
        `samples/${chat}/${exercise.name}.py`,
        `${exercise.starter}\n\n${modelAnswer(exercise, chat)}`,
      ]),
    );
  return Object.fromEntries([...starters, ...samples]);
}
