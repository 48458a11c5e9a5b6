import type { ComponentProps, VNode } from "preact";
import type { Contrast } from "../screening/contrast/schema.ts";
import { HabitTable } from "./habits.tsx";
import { CompactListing, listingKey } from "./listing.tsx";
import { linesAsked, Questions } from "./questions.tsx";

function listed({
  file,
  firstLine,
  lines,
}: Contrast["earlier"]): ComponentProps<typeof CompactListing>["listing"] {
  return { file, lines: lines.map((line, at) => ({ ...line, number: firstLine + at })) };
}

/** The work beside the student's other work, where no finding brings evidence of its own. */
export function ContrastView({
  contrast,
  all,
  marked,
}: {
  contrast: Contrast;
  all: boolean;
  marked: boolean;
}): VNode {
  const { habits, earlier, screened, questions, masked } = contrast;
  return (
    <>
      <section>
        <h3>The code, side by side</h3>
        <p class="soft">{`An excerpt of each. ${listingKey([earlier, screened], questions.length > 0, masked)}`}</p>
        <div class="excerpts">
          <CompactListing
            title={`${all ? "Other work" : "Earlier"}: ${earlier.assignment}`}
            listing={listed(earlier)}
          />
          <CompactListing
            title={`Screened: ${screened.assignment}`}
            listing={listed(screened)}
            asked={linesAsked(questions, screened.file)}
          />
        </div>
      </section>
      <Questions questions={questions} Heading="h3" />
      <section>
        <h3>Habits that changed</h3>
        <p class="soft">
          {habits.length === 0
            ? "None of the habits that are counted changed clearly."
            : "How often each was followed, out of the chances to follow it."}
          {" The score comes from the style as a whole, not from these counts."}
          {!marked && habits.length > 0 && " Everyone's habits drift a little."}
        </p>
        {habits.length > 0 && (
          <HabitTable
            habits={habits}
            before={all ? "In other work" : "In earlier work"}
            now={`In ${screened.assignment}`}
          />
        )}
      </section>
    </>
  );
}
