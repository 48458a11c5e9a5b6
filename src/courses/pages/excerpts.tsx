import type { VNode } from "preact";
import { legible } from "../../pages/listing.tsx";
import type { Contrast } from "../screening/contrast/schema.ts";

type ExcerptProps = Contrast["earlier"] & {
  readonly title: string;
  /** The numbers of the lines that a question is about. */
  readonly asked?: readonly number[];
};

/** One element to a line, where `Listing` takes five: a large class has a quarter of a million lines. */
function Excerpt({ title, assignment, file, firstLine, lines, asked = [] }: ExcerptProps): VNode {
  return (
    <div>
      <h4>
        {`${title}: ${assignment} `}
        <small>{file}</small>
      </h4>
      <ol class="excerpt" start={firstLine} style={`--digits: ${String(firstLine + lines.length).length}ch`}>
        {lines.map(({ text, starter }, at) => (
          <li key={at} class={starter ? "starter" : asked.includes(firstLine + at) ? "asked" : undefined}>
            {legible(text)}
          </li>
        ))}
      </ol>
    </div>
  );
}

export function SideBySide({
  earlier,
  screened,
  questions,
  masked,
  all,
}: Contrast & { all: boolean }): VNode {
  const asked = questions
    .filter(({ file, line }) => file === screened.file && screened.lines[line - screened.firstLine])
    .map(({ line }) => line);
  return (
    <section>
      <h3>The code, side by side</h3>
      <p class="soft">
        An excerpt of each.
        {[...earlier.lines, ...screened.lines].some(({ starter }) => starter) &&
          " Starter code, in grey italics, played no part."}
        {asked.length > 0 && " Shaded lines come up in the questions."}
        {masked && " Labels such as word1 and ##### stand for words and numbers that might identify someone."}
      </p>
      <div class="excerpts">
        <Excerpt {...earlier} title={all ? "Other work" : "Earlier"} />
        <Excerpt {...screened} title="Screened" asked={asked} />
      </div>
    </section>
  );
}
