import type { VNode } from "preact";
import type { CourseResource } from "../../src/server/contract/courses.ts";
import { get } from "../api/client.ts";
import { Page, Tabs } from "../controls/page.tsx";
import { Loaded } from "../controls/states.tsx";
import { isUnfinished } from "../jobs/job.ts";
import { useLoad } from "../state/load.ts";
import { link } from "../state/route.ts";
import { Results } from "./results.tsx";
import { Setup } from "./setup.tsx";

export function CoursePage({ id, tab, job }: { id: string; tab?: string; job?: string }): VNode {
  const course = useLoad(
    (signal) => get<CourseResource>(`/courses/${id}`, signal),
    [id],
    ({ preview, screening }) => isUnfinished(preview?.job) || isUnfinished(screening?.job),
  );
  const results = tab === "results";
  const tabs = [
    { href: link("courses", id, "assignments"), label: "Assignments and students", current: !results },
    { href: link("courses", id, "results"), label: "Results", current: results },
  ];
  return (
    <Page
      title={course.value?.name ?? "Course"}
      tabTitle="Course"
      back={{ href: link("courses"), label: "Courses" }}
    >
      <Loaded from={course}>
        {(value) => (
          <>
            <Tabs label="Course" tabs={tabs} />
            {results ? (
              <Results course={value} chosen={job} />
            ) : (
              <Setup course={value} reload={course.reload} />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
