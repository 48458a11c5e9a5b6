import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Preview, ProvenCase } from "../../src/server/contract/courses.ts";
import { Select, type SelectOption } from "../controls/fields.tsx";
import { caseFor, exclusionOf } from "./proven-cases.ts";

interface ExclusionsProps {
  readonly preview?: Preview;
  readonly value: readonly ProvenCase[];
  readonly onChange: (value: ProvenCase[]) => void;
}

function choices(named: readonly { name: string }[] = []): SelectOption[] {
  return [["", "Choose…"], ...named.map(({ name }): SelectOption => [name, name])];
}

export function Exclusions({ preview, value, onChange }: ExclusionsProps): VNode {
  const [student, setStudent] = useState("");
  const inForce = (proven: ProvenCase): string | undefined => preview && exclusionOf(proven, preview);
  const exclude = (exportId: string): void => {
    const added = caseFor(preview!, student, exportId);
    onChange([...value.filter((each) => inForce(each) !== inForce(added)), added]);
    setStudent("");
  };
  const handedIn = preview?.students.find(({ name }) => name === student)?.files ?? [];
  return (
    <fieldset>
      <legend>Proven cases</legend>
      <p class="soft">Leave a submission out of a student's history once it is proven not to be theirs.</p>
      <ul class="items">
        {value.map((each) => {
          const shown = inForce(each) ?? `${each.student}:${each.assignment}`;
          return (
            <li key={`${shown} ${each.export}`}>
              <div class="what">
                {shown}
                {preview && !inForce(each) && (
                  <small>Not in the course now. It is left out again if you add its download back.</small>
                )}
              </div>
              <button
                type="button"
                class="quiet"
                aria-label={`Put back ${shown}`}
                onClick={() => onChange(value.filter((other) => other !== each))}
              >
                Put back
              </button>
            </li>
          );
        })}
      </ul>
      <Select label="Student" choices={choices(preview?.students)} value={student} onChange={setStudent} />
      {student && (
        <div class="actions">
          {preview?.assignments
            .filter((_, at) => typeof handedIn[at] === "number")
            .map(({ id, name }) => (
              <button key={id} type="button" onClick={() => exclude(id)}>{`Leave out ${name}`}</button>
            ))}
        </div>
      )}
    </fieldset>
  );
}
