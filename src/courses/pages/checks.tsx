import type { VNode } from "preact";
import type { ScreenedStudent, Screening } from "../screening/schema.ts";
import { checksInWords } from "../screening/wording.ts";

/** What was and was not checked, for the class or for one student. The reasons are about the class. */
export function Checks({ screening, student }: { screening: Screening; student?: ScreenedStudent }): VNode {
  return (
    <dl class="checks">
      {checksInWords(screening, student).map(({ title, answer, checked, reason }) => (
        <div key={title} class={checked ? undefined : "unchecked"}>
          <dt>{title}</dt>
          <dd>
            <b>{answer}</b> {!student && reason}
          </dd>
        </div>
      ))}
    </dl>
  );
}
