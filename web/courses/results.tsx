import type { VNode } from "preact";
import type { CourseResource } from "../../src/server/contract/courses.ts";
import type { Job, JobList } from "../../src/server/contract/jobs.ts";
import { get } from "../api/client.ts";
import { Empty, Loaded } from "../controls/states.tsx";
import { Downloads } from "../jobs/downloads.tsx";
import { useJob } from "../jobs/job.ts";
import { ProgressCard } from "../jobs/progress.tsx";
import { useLoad } from "../state/load.ts";
import { link } from "../state/route.ts";
import { when } from "../views/wording.ts";
import { ClassOverview } from "./class-overview.tsx";

function OtherScreenings({ course, shown }: { course: string; shown: Job }): VNode | null {
  const done = useLoad(
    (signal) => get<JobList>(`/jobs?kind=screen&state=done&uses=${course}`, signal),
    [course],
  );
  const others = done.value?.jobs.filter(({ id }) => id !== shown.id) ?? [];
  if (others.length === 0) return null;
  return (
    <section class="card unprinted">
      <h2>Other screenings of this course</h2>
      <ul>
        {others.map(({ id, createdAt }) => (
          <li key={id}>
            <a href={link("courses", course, "results", id)}>{when(createdAt)}</a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Screening({ course: { id, screening }, job }: { course: CourseResource; job: Job }): VNode {
  const outdated =
    screening && screening.job.createdAt > job.createdAt
      ? { words: "This is an earlier screening.", tab: "results", way: "See the latest" }
      : screening?.job.id === job.id &&
        screening.stale && {
          words: "The course has changed since this screening.",
          tab: "assignments",
          way: "Check it and screen again",
        };
  return (
    <>
      {outdated && (
        <div class="notice">
          <p>{outdated.words}</p>
          <a class="button" href={link("courses", id, outdated.tab)}>
            {outdated.way}
          </a>
        </div>
      )}
      {job.state === "done" ? (
        <>
          <div class="spread toolbar">
            <span class="soft">{`Screened ${when(job.createdAt)}`}</span>
            <div class="actions">
              <Downloads job={job} />
              <a class="button" href={link("courses", id, "assignments")}>
                Add the next assignment
              </a>
            </div>
          </div>
          <ClassOverview course={id} job={job.id} />
        </>
      ) : (
        <ProgressCard job={job} />
      )}
      <OtherScreenings course={id} shown={job} />
    </>
  );
}

function ScreeningById({ course, id }: { course: CourseResource; id: string }): VNode {
  return <Loaded from={useJob(id)}>{(job) => <Screening course={course} job={job} />}</Loaded>;
}

export function Results({
  course,
  chosen = course.screening?.job.id,
}: {
  course: CourseResource;
  chosen?: string;
}): VNode {
  if (chosen && chosen === course.screening?.job.id)
    return <Screening key={chosen} course={course} job={course.screening.job} />;
  if (chosen) return <ScreeningById key={chosen} course={course} id={chosen} />;
  return (
    <section class="card">
      <Empty title="Not screened yet">
        <p>Check the order of the assignments and the students found, then screen the class.</p>
        <a class="button primary" href={link("courses", course.id, "assignments")}>
          Go to the assignments
        </a>
      </Empty>
    </section>
  );
}
