import { InputError } from "../../../core/errors.ts";
import { indicesByValue, pick } from "../../../core/lists.ts";
import type { ApiClient } from "../../../platform/http/api.ts";
import { orUnavailable, Unavailable } from "../../../platform/http/unavailable.ts";
import {
  batchesOf,
  type CodeforcesSubmission,
  findSubmissions,
  type Problem,
  problemsByCode,
  usersNamed,
} from "./api.ts";
import type { SourceHints } from "./hints.ts";
import type { CodeforcesFacts } from "./joining.ts";

/** What became of the clues at one index. */
export type LookupResult = readonly [index: number, outcome: CodeforcesFacts | Unavailable];

function submissionsIn(hints: readonly SourceHints[]): Set<number> {
  return new Set(hints.flatMap(({ submission }) => submission ?? []));
}

async function searchContests(
  client: ApiClient,
  contests: readonly string[],
  wanted: Set<number>,
): Promise<Map<number, CodeforcesSubmission>> {
  const all = new Map<number, CodeforcesSubmission>();
  for (const contestId of contests) {
    const found = await orUnavailable(findSubmissions(client, { contestId }, wanted));
    if (found instanceof Unavailable)
      throw new InputError(
        `--contest ${contestId}: ${found.message}.\nCheck the number in the contest's address, or try again.`,
      );
    for (const [id, submission] of found) {
      all.set(id, submission);
      wanted.delete(id);
    }
  }
  return all;
}

function teamObjection(submission: CodeforcesSubmission | undefined): Unavailable | undefined {
  return submission && submission.author.members.length !== 1
    ? new Unavailable("a team's submission, with no one author")
    : undefined;
}

/**
 * Yields a person at a time, so that a run that is stopped keeps what it has learned. With `contests`, the
 * submission tells the handle; without, the handle tells where to look for the submission.
 */
export async function* lookUpSources(
  client: ApiClient,
  hints: readonly SourceHints[],
  contests: readonly string[],
): AsyncGenerator<LookupResult> {
  const inContests =
    contests.length > 0 ? await searchContests(client, contests, submissionsIn(hints)) : undefined;
  const handles = hints.map(({ handle, submission = -1 }): string | Unavailable => {
    if (!inContests) return handle ?? new Unavailable("its author is not a Codeforces handle");
    const found = inContests.get(submission);
    if (!found)
      return new Unavailable(
        submission < 0 ? "has no submission number" : "not a submission to the contests given",
      );
    return teamObjection(found) ?? found.author.members[0]!.handle.toLowerCase();
  });
  for (const [index, handle] of handles.entries()) if (handle instanceof Unavailable) yield [index, handle];

  const byHandle = indicesByValue(handles);
  let problems: Map<string, Problem> | Unavailable | undefined;
  for (const batch of batchesOf([...byHandle.keys()].filter((handle) => typeof handle === "string"))) {
    const users = await orUnavailable(usersNamed(client, batch));
    for (const handle of batch) {
      const indices = byHandle.get(handle)!;
      const user =
        users instanceof Unavailable
          ? users
          : (users.get(handle) ?? new Unavailable("Codeforces knows no such handle"));
      if (user instanceof Unavailable) {
        for (const index of indices) yield [index, user];
        continue;
      }
      const wanted = submissionsIn(pick(hints, indices));
      const submissions =
        inContests ?? (await orUnavailable(findSubmissions(client, { handle: user.handle }, wanted)));
      for (const index of indices) {
        const { submission: number = -1, problem: code } = hints[index]!;
        if (submissions instanceof Unavailable) {
          yield [index, submissions];
          continue;
        }
        const submission = submissions.get(number);
        if (submission || code === undefined) {
          yield [index, teamObjection(submission) ?? { user, submission }];
          continue;
        }
        problems ??= await orUnavailable(problemsByCode(client));
        yield [index, problems instanceof Unavailable ? problems : { user, problem: problems.get(code) }];
      }
    }
  }
}
