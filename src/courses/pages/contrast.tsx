import type { VNode } from "preact";
import { Table } from "../../pages/parts.tsx";
import { outOf, Share } from "../../pages/share.tsx";
import type { Tally } from "../../style/habits/tally.ts";
import type { Contrast } from "../screening/contrast/schema.ts";

function tally(of: Tally): VNode | string {
  return of.chances === 0 ? "Never arose" : <Share of={of} words={outOf(of)} />;
}

export function ChangedHabits({
  habits,
  screened,
  all,
  marked,
}: Contrast & { all: boolean; marked: boolean }): VNode {
  return (
    <section class="habits">
      <h3>Habits that changed</h3>
      <p class="soft">
        {habits.length === 0
          ? "None of the habits that are counted changed clearly."
          : "How often each was followed, out of the chances to follow it."}
        {" The score comes from the style as a whole, not from these counts."}
        {!marked && habits.length > 0 && " Everyone's habits drift a little."}
      </p>
      {habits.length > 0 && (
        <Table
          rows={habits}
          columns={[
            { title: "Habit", cell: ({ description }) => description },
            { title: all ? "In other work" : "In earlier work", cell: ({ before }) => tally(before) },
            { title: `In ${screened.assignment}`, cell: ({ now }) => tally(now) },
          ]}
        />
      )}
    </section>
  );
}

/** A question quotes code between backticks. */
function withCode(question: string): (VNode | string)[] {
  return question
    .split(/(?<= |^)`(.+?)`(?=[ ?,.]|$)/)
    .map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part));
}

export function Questions({ questions }: Contrast): VNode | null {
  if (questions.length === 0) return null;
  return (
    <section class="questions">
      <h3>Questions for a conversation</h3>
      <p class="soft">Look at the code together. Allow for nerves, and for the time since it was written.</p>
      <ol>
        {questions.map(({ file, line, question }) => (
          <li key={question}>
            {withCode(question)} <small>{`${file}, line ${line}`}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}
