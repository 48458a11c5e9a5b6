import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../src/core/lists.ts";
import { ductus } from "./command.fixture.ts";
import { type ExportStudent, writeExport } from "./exports.fixture.ts";
import { download, screenJson } from "./screen.fixture.ts";
import { birds, labFiles, syntheticCourse } from "./synthetic/course.fixture.ts";

/** Between them they know people by a run-together name, a login, a full name, and a table beside the files. */
const LAYOUTS = ["canvas", "blackboard", "github-classroom", "moodle", "gradescope"] as const;
const GIVEN = `Diego Rania Mia Grace Rose José Zoë Ivan Yuki Priya Omar DeShawn Łukasz Иван Hope April Noor Ayşe Tom Eva`;
const FAMILY = `Ramirez King Brown Hill Müller Nguyen Wood Young Stone Patel Khan McLeod Петров Wu Baker Cook Fox Park Bell Ricci`;
const shuffled = (names: string) => fc.shuffledSubarray(names.split(" "), { minLength: birds.length });
const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

interface Planted extends ExportStudent {
  readonly given: string;
  readonly family: string;
  /** In no export and no roster. */
  readonly nickname: string;
}

function classOf(given: string[], family: string[]): Planted[] {
  return birds.map(({ id }, at) => ({
    given: given[at]!,
    family: family[at]!,
    name: `${given[at]} ${family[at]}`,
    login: `${"abcdefghijklmnopqrst"[at]}${plain(family[at]!).replace(/[^a-z]/g, "q")}${15 + at}`,
    nickname: `Zib${"abcdefghijklmnopqrst"[at]}o`,
    id,
  }));
}

/** Each is put after every few lines of code, so that any excerpt has some. */
function linesNaming({ given, family, name, login, id, nickname }: Planted): string[] {
  return [
    `# Lab 4 by ${given}, ${nickname} to friends`,
    `# thanks to ${family.toLowerCase()} and ${name.toUpperCase()} (${id})`,
    `source = open("/home/${login}/${nickname.toLowerCase()}.txt")`,
    `class ${given}Lab4: pass`,
    `import ${family.toLowerCase()}`,
    `def ${given.toLowerCase()}_${family.toLowerCase()}_total(${nickname}): return ${id}`,
    `print("Done\\n${given.toLowerCase()} <${login}@example.edu>")  # ${plain(family + given)}`,
    `"""${family}, ${given}"""`,
  ];
}

function filesOf(student: Planted, friend: Planted, lab: number, author: string) {
  const { given, family, name, login, nickname } = student;
  const planted = [...linesNaming(student), ...linesNaming(friend)];
  let next = lab;
  const code = Object.entries(labFiles(lab, student, author)).map(([file, text], at): [string, string] => [
    [`${given}_${family}_${file}`, `${login}/${file}`, `${nickname} ${file}`, `${family}/${given}.py`][at]!,
    text.replace(/(?:.*\n){4}/g, (lines) => `${lines}${planted[next++ % planted.length]}\n`),
  ]);
  return {
    ...Object.fromEntries(code),
    [`${name} and ${friend.nickname}.pdf`]: "%PDF\0",
    [`old/copy of ${nickname.toLowerCase()}.zip`]: "PK\x03\x04 cut short",
    [`notes.${given}`]: "\0",
    [family.toLowerCase()]: "\0",
  };
}

const FORMER: Planted = {
  ...{ given: "Oswin", family: "Thackeray", name: "Oswin Thackeray" },
  ...{ login: "othackeray9", nickname: "Zibzo", id: 7_310_013 },
};
/** These three hand in the former student's file, each with a line of their own. */
const RING = [10, 12, 14];
const PASTES_AN_ANSWER = 16;

function formerFile(): string {
  const planted = linesNaming(FORMER);
  const rows = range(24).map(
    (at) =>
      `step_${at} = fold(${at} ${"+-*%"[at % 4]} 4217, ${"[(".repeat(at % 3)}"row ${at}"${",)]".repeat(at % 3)})\n${planted[at % planted.length]}\n`,
  );
  return rows.join("");
}

/** Ten answers to the last lab, in folders named after students. */
function samplesFrom(students: Planted[]) {
  const answers = range(10).flatMap((at) =>
    Object.entries(labFiles(3, students[at]!, "robot")).map(([file, text]) => [
      `samples/${students[at]!.family}/${students[at]!.nickname} ${file}`,
      `${text}# asked by ${students[at]!.nickname}\n`,
    ]),
  );
  return Object.fromEntries(answers);
}

/** Whole words, and those within `snake_case` and `CamelCase`. */
function wordsOf(output: string): Set<string> {
  const parted = output.replace(/\\[nt]/g, " ").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  return new Set(plain(`${output} ${parted}`).match(/\p{L}+|\d+/gu));
}

test.each(LAYOUTS.map((layout, seed) => ({ layout, seed })))(
  "names planted all over a class's $layout exports are in no output",
  ({ layout, seed }) =>
    fc.assert(
      fc.asyncProperty(shuffled(GIVEN), shuffled(FAMILY), fc.boolean(), async (given, family, hasRoster) => {
        const students = classOf(given, family);
        const course = syntheticCourse(
          3,
          (student, lab) => {
            const at = students.indexOf(student as Planted);
            // One has nothing that can be read, which makes the result list what they handed in.
            const author = lab === 3 && at === 2 ? "magpie" : birds[at]!.name;
            const files = filesOf(students[at]!, students[at ^ 1]!, lab, author);
            if (lab === 3 && RING.includes(at))
              files[`${FORMER.nickname}.py`] = `${formerFile()}print(${at})\n`;
            if (lab === 3 && at === PASTES_AN_ANSWER) return { files: labFiles(3, student, "robot") };
            const unread = Object.entries(files).filter(([file]) => !/\.(py|zip)$/.test(file));
            return { files: at === 5 && lab === 3 ? Object.fromEntries(unread) : files };
          },
          students,
        );
        // The roster lacks some, so that a warning names them.
        const rows = students.slice(2).map(({ name, login, id }) => `${name},${login},${id}\n`);
        const args = download(course, layout, {
          "roster.csv": `name,login,id\n${rows.join("")}`,
          ...samplesFrom(students),
        });
        const archived = [
          FORMER,
          { ...FORMER, name: "Ulric Vantongeren", login: "uvantongeren", id: 7_310_026 },
        ].map((student, at) => ({
          student,
          files: at === 0 ? { [`${FORMER.family}.py`]: formerFile() } : labFiles(3, student),
        }));
        writeExport("old.zip", layout, { ...course[2]!, submissions: archived });
        args.push("--machine", "samples", "--archive", "old.zip");
        if (hasRoster)
          args.push("--roster", "roster.csv", `--exclude=${students[7]!.login.toUpperCase()}:lab1`);
        args.push("--anonymise", "--name-matches", "--threads", "1");
        const { status, stdout, stderr } = await ductus(
          "screen",
          ...args,
          "--html",
          "r.html",
          "--csv",
          "r.csv",
        );
        expect(status, stderr).toBe(0);
        const json = await screenJson(...args);
        expect(json.result.students.filter(({ contrast }) => contrast).length).toBeGreaterThan(14);
        const findings = json.result.students.flatMap((student) => student.findings);
        const shown = findings.filter(({ evidence }) => evidence?.comparisons.some(({ beside }) => beside));
        expect(new Set(shown.map(({ kind }) => kind))).toEqual(new Set(["style", "copy", "machine"]));
        expect(json.stdout).toMatch(/class Word\d+\w*4: pass/);

        const html = readFileSync("r.html", "utf8").replace(
          /<(style|script)\b.*?<\/\1>|\b[0-9a-f]{64}\b/gs,
          "",
        );
        const outputs = { stdout, stderr, html, csv: readFileSync("r.csv", "utf8"), json: json.stdout };
        const secrets = [...students, FORMER].flatMap(({ given, family, login, nickname, id }) =>
          [given, family, family + given, login.replace(/\d+/, ""), nickname, String(id)].map(plain),
        );
        for (const [name, output] of Object.entries(outputs)) {
          const words = wordsOf(output);
          expect(
            secrets.filter((secret) => words.has(secret)),
            name,
          ).toEqual([]);
        }
      }),
      { seed, numRuns: 1, endOnFailure: true },
    ),
);
