import type { ComponentChildren, VNode } from "preact";
import type { Source } from "../../src/server/contract/common.ts";
import type { Job } from "../../src/server/contract/jobs.ts";
import { remove } from "../api/client.ts";
import { Delete } from "../controls/buttons.tsx";
import { link } from "../state/route.ts";
import { when } from "../views/wording.ts";
import { JobPill } from "./progress.tsx";

interface JobListProps {
  readonly jobs: readonly Job[];
  /** The section whose pages show them. */
  readonly section: string;
  readonly reload: () => void;
  readonly before?: (job: Job) => ComponentChildren;
}

/** An upload takes with it every job that read it, such as the evidence on each of its files. */
async function forget({ id, request }: Job): Promise<void> {
  await remove(`/jobs/${id}`);
  for (const source of [request.inputs, request.known] as (Source | undefined)[])
    if (source && "upload" in source) await remove(`/uploads/${source.upload}`);
}

export function JobList({ jobs, section, reload, before }: JobListProps): VNode {
  return (
    <ul class="items">
      {jobs.map((job) => (
        <li key={job.id}>
          {before?.(job)}
          <div class="what">
            <a href={link(section, "results", job.id)}>{job.title}</a>
            <small>{when(job.createdAt)}</small>
          </div>
          <div class="actions">
            {job.state !== "done" && <JobPill state={job.state} />}
            <Delete name={job.title} action={() => forget(job).then(reload)}>
              The result is deleted from the server, with any code that was given for it alone.
            </Delete>
          </div>
        </li>
      ))}
    </ul>
  );
}
