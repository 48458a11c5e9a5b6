import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { zipSync } from "fflate";
import { stringify } from "yaml";
import { hashText } from "../src/core/hash.ts";

export type ExportFiles = Record<string, string | Uint8Array>;

export interface ExportStudent {
  /** Given name first. */
  readonly name: string;
  readonly login: string;
  /** Digits. */
  readonly id: string | number;
}

export interface ExportSubmission {
  readonly student: ExportStudent;
  /** Layouts that have no folders get a zip of them, if any name has a slash. */
  readonly files: ExportFiles;
  /** Only Gradescope records groups. Elsewhere, each partner hands in the same files. */
  readonly partners?: readonly ExportStudent[];
  /** In ISO 8601; the assignment's, unless set. */
  readonly time?: string;
}

export interface ExportAssignment {
  readonly name: string;
  /** In ISO 8601. With no zone, UTC. */
  readonly time: string;
  readonly submissions: readonly ExportSubmission[];
}

interface Entry extends ExportSubmission {
  readonly date: Date;
  /** Unique in the export, and different in each assignment. */
  readonly number: number;
}

type Writer = (entries: readonly Entry[], title: string) => ExportFiles;

const writers = {
  moodle: each(({ student, number, files }) =>
    prefixed(`${student.name}_${number}_assignsubmission_file/`, files),
  ),
  "moodle-underscore": each(({ student, number, files }) =>
    prefixed(`${student.name}_${number}_assignsubmission_file_/`, files),
  ),
  "moodle-flat": each(({ student, number, files }) =>
    prefixed(`${student.name}_${number}_assignsubmission_file_`, flat(files)),
  ),
  canvas: each(({ student, number, files }) => {
    const words = student.name.toLowerCase().split(" ");
    const name = [words.pop(), ...words].join("").replace(/[^\p{L}\p{M}\d_]/gu, "");
    const start = `${name}_${number % 7 === 0 ? "LATE_" : ""}${student.id}`;
    return Object.fromEntries(
      Object.entries(flat(files)).map(([file, content], index) => [
        `${start}_${number * 1000 + index}_${file}`,
        content,
      ]),
    );
  }),
  blackboard: each(({ student, date, files }, title) => {
    const start = `${title}_${student.login}_attempt_${date.toISOString().slice(0, 19).replace(/[T:]/g, "-")}`;
    return {
      [`${start}.txt`]: `Name: ${student.name} (${student.login})\nAssignment: ${title}\n`,
      ...prefixed(`${start}_`, flat(files)),
    };
  }),
  brightspace: (entries, title) => ({
    "index.html": "<html><body>Submissions</body></html>\n",
    ...each(({ student, date, files }) =>
      prefixed(`${student.id}-${numberOf(title)} - ${student.name} - ${brightspaceDate(date)}/`, files),
    )(entries, title),
  }),
  gradescope: (entries, title) => {
    const metadata = entries.map(({ student, partners = [], number, date }) => [
      `submission_${number}`,
      {
        ":submitters": [student, ...partners].map(({ name, id, login }) => ({
          ":name": name,
          ":sid": String(id),
          ":email": `${login}@example.edu`,
        })),
        ":created_at": date.toISOString().replace("T", " ").replace("Z", "000000 Z"),
        ":score": 0,
      },
    ]);
    return prefixed(`assignment_${numberOf(title)}_export/`, {
      "submission_metadata.yml": `---\n${stringify(Object.fromEntries(metadata), { indentSeq: false })}`,
      ...merged(entries.map(({ number, files }) => prefixed(`submission_${number}/`, files))),
    });
  },
  "github-classroom": each(({ student, files }, title) => {
    const slug = title.toLowerCase().replace(/[^a-z\d]+/g, "-");
    return prefixed(`${slug}-submissions/${slug}-${student.login}/`, {
      ".git/HEAD": "ref: refs/heads/main\n",
      ...files,
    });
  }),
  dolos: (entries, title) => {
    const rows = alone(entries).flatMap(({ student, number, date, files }) =>
      Object.keys(files).map((file) => [`${number}/${file}`, student.name, "class", date.toISOString()]),
    );
    const lines = [["filename", "full_name", "label", "created_at"], ...rows].map((row) =>
      row.map((cell) => `"${cell.replaceAll('"', '""')}"`),
    );
    return {
      "info.csv": `${lines.join("\n")}\n`,
      ...each(({ number, files }) => prefixed(`${number}/`, files))(entries, title),
    };
  },
  "canvas-quiz": each(({ student, number, files }) => {
    const words = student.name.toLowerCase().split(" ");
    const name = [words.pop(), ...words].join("_").replace(/[^-\w]/g, "");
    return prefixed(`${name}${student.id}_question_7_${number}_`, flat(files));
  }),
  "brightspace-underscore": each(({ student, date, files }, title) =>
    prefixed(
      `${student.id}-${numberOf(title)} - A00${student.id}_${student.name.replaceAll(" ", "_")}_${brightspaceDate(date)}_`,
      flat(files),
    ),
  ),
  "brightspace-org-id": each(({ student, date, files }, title) =>
    prefixed(
      `${student.id}-${numberOf(title)} - N0${student.id} - ${student.name}- ${brightspaceDate(date)} - `,
      flat(files),
    ),
  ),
  prairielearn: each(({ student, number, files }, title) =>
    prefixed(`${title.replace(" ", "")}/${student.login}@example.edu_1_loops_1_1_${number}_`, flat(files)),
  ),
  autolab: each(({ student, number, files }) =>
    prefixed(`${student.login}@example.edu_${1 + (number % 4)}_`, flat(files)),
  ),
  artemis: each(({ student, number, files }, title) => ({
    [`cs1-${title.replace(" ", "-")}-${number}-${student.login}.zip`]: zipped(files),
  })),
  vpl: each(({ student, date, files }) => {
    const words = student.name.split(" ");
    const start = `${[words.pop(), ...words].join(" ")} ${student.id} ${student.login}/${date.toISOString().slice(0, 19).replace(/[T:]/g, "-")}`;
    return { ...prefixed(`${start}/`, files), [`${start}.ceg/grade.txt`]: "9" };
  }),
  sakai: each(({ student, date, files }, title) => {
    const words = student.name.split(" ");
    return prefixed(`${title}/${words.pop()}, ${words.join(" ")}(${student.login})/`, {
      "timestamp.txt": date.toISOString().replace(/\D/g, ""),
      "Feedback Attachment(s)/tutor.py": "print('by the tutor')\n",
      ...prefixed("Submission attachment(s)/", files),
    });
  }),
  "a-plus": (entries) => {
    const rows = alone(entries).flatMap(({ student, date, files }) =>
      Object.entries(files).map(([name, content], index) => ({
        ...{ student, date, name, content },
        file: `${student.id}_file${index + 1}_submission1`,
      })),
    );
    const lines = rows.map(({ file, student, date, name }) => [
      file,
      student.id,
      date.toISOString(),
      name,
      student.name,
    ]);
    return {
      "info.csv": `filename,label,created_at,original_name,submitter_name\n${lines.join("\n")}\n`,
      ...Object.fromEntries(rows.map(({ file, content }) => [file, content])),
    };
  },
  folders: each(({ student, files }) => prefixed(`${student.name}/`, files)),
} satisfies Record<string, Writer>;

export type ExportLayout = keyof typeof writers;

export const exportLayouts = Object.keys(writers) as readonly ExportLayout[];

/** The members of the zip, by path. */
export function exportFiles(
  layout: ExportLayout,
  { name, time, submissions }: ExportAssignment,
): ExportFiles {
  const entries = submissions.map((submission, index): Entry => {
    const when = submission.time ?? time;
    return {
      ...submission,
      date: new Date(/T[\d:.]+$/.test(when) ? `${when}Z` : when),
      number: numberOf(name) + 10 * index,
    };
  });
  return writers[layout](entries, name);
}

/** Writes the zip that the system would give. The same data gives the same bytes. */
export function writeExport(path: string, layout: ExportLayout, assignment: ExportAssignment): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, zipped(exportFiles(layout, assignment)));
}

function zipped(files: ExportFiles): Uint8Array {
  const members = Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]);
  return zipSync(Object.fromEntries(members), { mtime: new Date(2026, 0, 1) });
}

function each(write: (entry: Entry, title: string) => ExportFiles): Writer {
  return (entries, title) => merged(alone(entries).map((entry) => write(entry, title)));
}

function alone(entries: readonly Entry[]): Entry[] {
  return entries.flatMap((entry) =>
    [entry.student, ...(entry.partners ?? [])].map((student, index) => ({
      ...entry,
      student,
      number: entry.number + index,
    })),
  );
}

function merged(some: readonly ExportFiles[]): ExportFiles {
  return Object.fromEntries(some.flatMap(Object.entries));
}

function prefixed(prefix: string, files: ExportFiles): ExportFiles {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [prefix + path, content]));
}

function flat(files: ExportFiles): ExportFiles {
  return Object.keys(files).some((path) => path.includes("/")) ? { "work.zip": zipped(files) } : files;
}

function numberOf(title: string): number {
  return 100_000 + ((hashText(title) >>> 0) % 800_000);
}

function brightspaceDate(date: Date): string {
  const [, day, month, year] = date.toUTCString().split(" ");
  const [hour, minute] = [date.getUTCHours(), String(date.getUTCMinutes()).padStart(2, "0")];
  return `${month} ${Number(day)}, ${year} ${hour % 12 || 12}${minute} ${hour < 12 ? "AM" : "PM"}`;
}
