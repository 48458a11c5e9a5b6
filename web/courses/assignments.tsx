import type { VNode } from "preact";
import { formatSize } from "../../src/core/limits.ts";
import { counted } from "../../src/core/wording.ts";
import { dayOf } from "../../src/courses/pages/exports.tsx";
import type { Preview } from "../../src/server/contract/courses.ts";
import { Delete } from "../controls/buttons.tsx";
import { Drop } from "../controls/drop.tsx";
import { Problem } from "../controls/states.tsx";
import { useAction } from "../state/action.ts";
import { type CourseExport, change, type Editing, removeFile, useOrder } from "./editing.ts";
import { addFiles } from "./files.ts";

interface AssignmentsProps extends Editing {
  readonly known: Preview["assignments"];
  readonly suggested?: readonly string[];
}

function facts({ id, bytes }: CourseExport, read?: Preview["assignments"][number]): string {
  if (!read) return formatSize(bytes);
  if (read.id !== id) return `Part of ${read.name}`;
  const day = dayOf(read.medianTime);
  return [
    counted(read.submissions, "submission"),
    read.layout,
    day ? `handed in around ${day}` : "no dates",
  ].join(" · ");
}

export function Assignments({ known, suggested, ...editing }: AssignmentsProps): VNode {
  const course = editing.course.id;
  const { exports, error, save } = useOrder(editing);
  const mover = (from: number, to: number, sign: string, way: string): VNode => (
    <button
      type="button"
      class="quiet"
      aria-label={`Move ${exports[from]!.name} ${way}`}
      title={`Move ${way}`}
      aria-disabled={!exports[to]}
      onClick={({ currentTarget }) => {
        if (!exports[to]) return;
        save(exports.with(from, exports[to]).with(to, exports[from]!));
        // A row that is moved in the document loses the focus.
        setTimeout(() => currentTarget.focus());
      }}
    >
      {sign}
    </button>
  );
  const assignmentOf = ({ id }: CourseExport): Preview["assignments"][number] | undefined =>
    known.find((each) => each.id === id || each.joined?.includes(id));
  const firstOf = (each: CourseExport): string => assignmentOf(each)?.id ?? each.id;
  const screened = exports.findLast((each) => !each.trusted && firstOf(each) === each.id);
  const inOrder = suggested?.flatMap((id) => exports.filter((each) => each.id === id)) ?? [];
  const runsBackwards = inOrder.length === exports.length && inOrder.some((each, at) => each !== exports[at]);
  const confirming = useAction();
  return (
    <>
      <p class="soft">
        Oldest first. The last is searched for copies, and compared with each student's earlier work.
        Supervised work, such as an exam, is trusted and never screened.
      </p>
      {runsBackwards && !editing.course.keepOrder && (
        <div class="notice bad" role="alert">
          <p>{`By their dates and names, the order is: ${inOrder.map(({ name }) => name).join(", ")}.`}</p>
          <button type="button" onClick={() => save(inOrder)}>
            Use that order
          </button>{" "}
          <button
            type="button"
            class="quiet"
            onClick={() => confirming.run(() => change(editing, { keepOrder: true }))}
          >
            Keep my order
          </button>
        </div>
      )}
      <ol class="items numbered" aria-label="Assignments">
        {exports.map((each, at) => (
          <li key={each.id}>
            <div class="what">
              <b>{each.name}</b>{" "}
              {firstOf(each) === screened?.id && exports.length > 1 && (
                <span class="pill for">To be screened</span>
              )}
              <small>{facts(each, assignmentOf(each))}</small>
            </div>
            <div class="actions">
              {at > 0 && (
                <label class="check" title="Another section of the assignment above, or late work for it">
                  <input
                    type="checkbox"
                    aria-label={`Part of the one above: ${each.name}`}
                    checked={each.joined ?? false}
                    onChange={() => save(exports.with(at, { ...each, joined: !each.joined }))}
                  />
                  Part of the one above
                </label>
              )}
              <label class="check">
                <input
                  type="checkbox"
                  aria-label={`Supervised: ${each.name}`}
                  checked={each.trusted}
                  onChange={() => save(exports.with(at, { ...each, trusted: !each.trusted }))}
                />
                Supervised
              </label>
              {mover(at, at - 1, "↑", "earlier")}
              {mover(at, at + 1, "↓", "later")}
              <Delete verb="Remove" name={each.name} action={() => removeFile(editing, each.id)}>
                Its code is deleted from the server, with the results that were drawn from it.
              </Delete>
            </div>
          </li>
        ))}
      </ol>
      <Problem error={error ?? confirming.error} />
      <Drop
        label={exports.length > 0 ? "Drop the next assignment here" : "Drop each assignment's download here"}
        onFiles={(files, show) => addFiles(course, "export", files, show).finally(editing.reload)}
      />
    </>
  );
}
