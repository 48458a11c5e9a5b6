import type { VNode } from "preact";
import { StudentEvidence } from "../../src/courses/pages/student.tsx";
import type { ScreenedStudent } from "../../src/courses/screening/schema.ts";
import type { Overview } from "../../src/server/contract/courses.ts";
import { get } from "../api/client.ts";
import { Page } from "../controls/page.tsx";
import { Empty, Loaded } from "../controls/states.tsx";
import { useLoad } from "../state/load.ts";
import { link } from "../state/route.ts";
import { Styled } from "../views/report-view.tsx";
import { screeningCss, useOverview } from "./overview.ts";

function Evidence({ job, name, screening }: { job: string; name: string; screening: Overview }): VNode {
  const student = useLoad(
    (signal) => get<ScreenedStudent>(`/jobs/${job}/student?${new URLSearchParams({ name })}`, signal),
    [job, name],
  );
  return (
    <Loaded from={student}>
      {(value) => (
        <div class="card">
          <h2 class="unseen">The evidence</h2>
          <Styled css={screeningCss}>
            <article class="student">
              <StudentEvidence student={value} screening={screening} />
            </article>
          </Styled>
        </div>
      )}
    </Loaded>
  );
}

/** Its buttons name no classmate, so that only a finding can, and that is not printed. */
export function StudentPage({ course, job, place }: { course: string; job: string; place: number }): VNode {
  const overview = useOverview(job);
  const students = overview.value?.students ?? [];
  const name = students[place]?.student;
  const neighbour = (to: number, label: string): VNode | undefined =>
    students[to] && (
      <a key={label} class="button" href={link("courses", course, "results", job, to + 1)}>
        {label}
      </a>
    );
  return (
    <Page
      title={name ?? "Student"}
      tabTitle="Student"
      back={{ href: link("courses", course, "results", job), label: "Back to the class" }}
      actions={
        <>
          {neighbour(place - 1, "← Previous")}
          {neighbour(place + 1, "Next →")}
          <button type="button" onClick={() => print()}>
            Print
          </button>
        </>
      }
    >
      <Loaded from={overview}>
        {(screening) =>
          name === undefined ? (
            <Empty title="This screening has no such student" />
          ) : (
            <Evidence job={job} name={name} screening={screening} />
          )
        }
      </Loaded>
    </Page>
  );
}
