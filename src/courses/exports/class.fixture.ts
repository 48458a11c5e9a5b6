import type { ExportAssignment, ExportStudent } from "../../../test/exports.fixture.ts";

export const wren = { name: "Ana Wren", login: "a-wren", id: 101 };
export const finch = { name: "José Finch", login: "j_finch", id: 102 };
export const heron = { name: "Bo Grey Heron", login: "bheron", id: 103 };

export const roster = `name,login\n${[wren, finch, heron].map(({ name, login }) => `${name},${login}\n`).join("")}`;

/** Handed in on that day of March. */
export function lab(
  number: number,
  students: readonly ExportStudent[] = [wren, finch, heron],
): ExportAssignment {
  return {
    name: `Lab ${number}`,
    time: `2026-03-${String(number).padStart(2, "0")}T14:05:00`,
    submissions: students.map((student) => ({
      student,
      files: { "main.py": `print("${student.login}", ${number})\n` },
    })),
  };
}
