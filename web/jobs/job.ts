import type { Job, JobKind, JobList } from "../../src/server/contract/jobs.ts";
import { get } from "../api/client.ts";
import { type Load, useLoad } from "../state/load.ts";

export function isUnfinished(job: Job | undefined): boolean {
  return job?.state === "queued" || job?.state === "running";
}

const WAIT_SECONDS = 20;

/** Waits for a job, and rejects if it fails or is cancelled. */
export async function finished(job: Job): Promise<Job> {
  let latest = job;
  while (isUnfinished(latest)) latest = await get<Job>(`/jobs/${job.id}?wait=${WAIT_SECONDS}`);
  if (latest.state !== "done") throw new Error(latest.error ?? "This was cancelled.");
  return latest;
}

/** Follows a job until it ends. */
export function useJob(id: string): Load<Job> {
  return useLoad((signal) => get<Job>(`/jobs/${id}`, signal), [id], isUnfinished);
}

export function useResult<Result>(job: Job): Load<Result> {
  return useLoad((signal) => get<Result>(`/jobs/${job.id}/result`, signal), [job.id]);
}

/** Newest first. */
export async function jobsOf(kinds: readonly JobKind[], signal?: AbortSignal): Promise<Job[]> {
  const lists = await Promise.all(kinds.map((kind) => get<JobList>(`/jobs?kind=${kind}&limit=1000`, signal)));
  return lists.flatMap(({ jobs }) => jobs).sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}

export function useJobs(kinds: readonly JobKind[]): Load<Job[]> {
  return useLoad(
    (signal) => jobsOf(kinds, signal),
    kinds,
    (jobs) => jobs.some(isUnfinished),
  );
}
