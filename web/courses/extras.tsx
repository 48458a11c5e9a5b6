import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CourseResource } from "../../src/server/contract/courses.ts";
import { Delete } from "../controls/buttons.tsx";
import { Drop } from "../controls/drop.tsx";
import { TextField } from "../controls/fields.tsx";
import { DateOrderField, LanguageField, NameEncodingField } from "../controls/reading.tsx";
import { Problem } from "../controls/states.tsx";
import { useAction } from "../state/action.ts";
import { change, type Editing, removeFile } from "./editing.ts";
import { addFiles } from "./files.ts";

function Given({ files, ...editing }: Editing & { files: CourseResource["starter"] }): VNode | null {
  if (files.length === 0) return null;
  return (
    <ul class="items">
      {files.map(({ id, name }) => (
        <li key={id}>
          <div class="what">{name}</div>
          <Delete verb="Remove" name={name} action={() => removeFile(editing, id)}>
            It is deleted from the server, with the results that were drawn from it.
          </Delete>
        </li>
      ))}
    </ul>
  );
}

function Settings(editing: Editing): VNode {
  const { course } = editing;
  const { error, run } = useAction();
  const [name, setName] = useState(course.name);
  const [layout, setLayout] = useState(course.layout ?? "");
  const saveLayout = (): unknown =>
    layout !== (course.layout ?? "") && run(() => change(editing, { layout: layout.trim() || null }));
  const rename = (): unknown => name.trim() && name !== course.name && run(() => change(editing, { name }));
  return (
    <details>
      <summary>Name, and how the files are read</summary>
      <div class="fields">
        <TextField label="Course name" value={name} onChange={setName} onDone={rename} />
        <LanguageField
          value={course.language}
          onChange={(language) => run(() => change(editing, { language: language ?? null }))}
        />
        <DateOrderField
          value={course.dateOrder}
          onChange={(order) => run(() => change(editing, { dateOrder: order ?? null }))}
        />
        <NameEncodingField
          value={course.nameEncoding}
          onChange={(encoding) => run(() => change(editing, { nameEncoding: encoding ?? null }))}
        />
        <TextField
          label="Layout"
          hint="For a system that ductus does not know: one file's path, such as {student}_*_{file}."
          value={layout}
          onChange={setLayout}
          onDone={saveLayout}
        />
      </div>
      <Problem error={error} />
    </details>
  );
}

/** A course's optional parts: starter code, a roster, work to compare with, and settings. */
export function Extras(editing: Editing): VNode {
  const { course, reload } = editing;
  return (
    <>
      <div class="halves extras">
        <div>
          <h3>
            Starter code <small>optional</small>
          </h3>
          <p class="soft">
            The code that you gave out. It is set aside, as is code that most of the class shares.
          </p>
          <Given {...editing} files={course.starter} />
          <Drop
            label="Drop starter code here"
            onFiles={(files, show) => addFiles(course.id, "starter", files, show).finally(reload)}
          />
        </div>
        <div>
          <h3>
            Roster <small>optional</small>
          </h3>
          <p class="soft">
            A CSV file of names and logins, for students whose name differs between downloads.
          </p>
          <Given {...editing} files={course.roster ? [course.roster] : []} />
          {/* Replacing one would delete results unasked. */}
          {!course.roster && (
            <Drop
              single
              label="Drop a roster here"
              onFiles={(files, show) => addFiles(course.id, "roster", files, show).finally(reload)}
            />
          )}
        </div>
      </div>
      <div class="halves extras">
        <div>
          <h3>
            Sample answers <small>optional</small>
          </h3>
          <p class="soft">
            Ask a chat model to solve the last assignment ten times, each in a new chat, and save each answer
            as a file or folder. Replace them when you add the next assignment.
          </p>
          <Given {...editing} files={course.machine ?? []} />
          <Drop
            label="Drop sample answers here"
            onFiles={(files, show) => addFiles(course.id, "machine", files, show).finally(reload)}
          />
        </div>
        <div>
          <h3>
            Earlier years' work <small>optional</small>
          </h3>
          <p class="soft">
            Earlier classes' answers to the last assignment, as one zip or folder for each year. Copies of
            them are found too.
          </p>
          <Given {...editing} files={course.archive ?? []} />
          <Drop
            label="Drop earlier years' work here"
            onFiles={(files, show) => addFiles(course.id, "archive", files, show).finally(reload)}
          />
        </div>
      </div>
      <Settings {...editing} />
    </>
  );
}
