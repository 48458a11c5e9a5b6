import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../src/core/wording.ts";
import type { TableColumn } from "../../src/pages/parts.tsx";
import type { Preview } from "../../src/server/contract/courses.ts";
import { DataTable } from "../controls/data-table.tsx";
import { DiagnosticsView } from "../views/diagnostics.tsx";

type Student = Preview["students"][number];

/** More rows would push the next step off the screen. */
const PAGE_ROWS = 10;

function needsLook({ doubt, files }: Student): boolean {
  return Boolean(doubt) || !files.every(Boolean);
}

const NAME: TableColumn<Student> = {
  title: "Student",
  cell: ({ name, aliases, doubt }) => {
    // Some systems give a student a new number with each assignment.
    const others = aliases.filter((alias) => alias !== name && /\D/.test(alias));
    return (
      <>
        {name}
        {others.length > 0 && <small>{`Also: ${others.join(", ")}`}</small>}
        {doubt && <small class="doubt">{doubt}</small>}
      </>
    );
  },
};

function filesInWords(files: number | null): VNode | string {
  if (files) return counted(files, "file");
  return (
    <span class={files === 0 ? "pill against" : "pill"}>{files === 0 ? "Nothing readable" : "Missing"}</span>
  );
}

export function StudentsFound({ course, preview }: { course: string; preview: Preview }): VNode {
  const { assignments, students, warnings, skipped, skippedFiles, usedFiles } = preview;
  const rows = useMemo(
    () => students.toSorted((a, b) => Number(needsLook(b)) - Number(needsLook(a))),
    [students],
  );
  const odd = students.filter(needsLook).length;
  const columns = assignments.map(
    ({ name }, at): TableColumn<Student> => ({
      title: `${at + 1}. ${name}`,
      cell: ({ files }) => filesInWords(files[at] ?? null),
      order: ({ files }) => files[at] ?? -1,
    }),
  );
  return (
    <>
      <p>
        <b>{`Found ${counted(students.length, "student")} and ${counted(usedFiles, "file")}.`}</b>{" "}
        {odd === 0
          ? "Everyone has work in every assignment."
          : `Listed first: ${counted(odd, "student")} whose work is missing, unreadable or of unclear ownership. If one person appears twice, add a roster.`}
      </p>
      <div class="found sortable">
        <DataTable
          memory={`found ${course}`}
          searchLabel="Find a student"
          pageRows={PAGE_ROWS}
          rows={rows}
          columns={[NAME, ...columns]}
          nameOf={({ name, aliases }) => [name, ...aliases].join(" ")}
        />
      </div>
      <DiagnosticsView warnings={warnings} ledger={skipped} skippedFiles={skippedFiles} />
    </>
  );
}
