import { z } from "zod";
import { type Api, type ApiClient, apiRoot } from "../../../platform/http/api.ts";
import type { HttpResponse } from "../../../platform/http/client.ts";
import { Unavailable } from "../../../platform/http/unavailable.ts";

const PUBLIC_API = "https://codeforces.com/api/";
const GAP_MS = 2000;
/** The most characters that the escaped handles in one address may take. Servers commonly refuse 8,000. */
const BATCH_LENGTH = 4000;
const URI_TOO_LONG = 414;
const PAGE_SIZE = 10_000;

/** Names, cities and contact details are left unread. */
const userSchema = z.object({
  handle: z.string(),
  rank: z.string().optional(),
  rating: z.number().optional(),
  maxRank: z.string().optional(),
  maxRating: z.number().optional(),
  country: z.string().optional(),
});
const problemSchema = z.object({
  contestId: z.number().optional(),
  problemsetName: z.string().optional(),
  index: z.string(),
  name: z.string(),
  rating: z.number().optional(),
});
const submissionSchema = z.object({
  id: z.number(),
  creationTimeSeconds: z.number(),
  problem: problemSchema,
  author: z.object({ members: z.array(z.object({ handle: z.string() })) }),
  programmingLanguage: z.string(),
  verdict: z.string().optional(),
});
const failureSchema = z.object({ status: z.literal("FAILED"), comment: z.string() });

export type User = z.infer<typeof userSchema>;
export type Problem = z.infer<typeof problemSchema>;
export type CodeforcesSubmission = z.infer<typeof submissionSchema>;

function errorMessageIn(json: unknown): string | undefined {
  return failureSchema.safeParse(json).data?.comment;
}

export function codeforcesAt(address: string = PUBLIC_API): Api {
  const root = apiRoot(address, PUBLIC_API);
  return {
    root: root.pathname === "/" ? new URL("api/", root) : root,
    headers: {},
    secrets: [],
    gapMs: GAP_MS,
    rateLimitIn: ({ status, json }, retries) =>
      status === 429 || /call limit exceeded/i.test(errorMessageIn(json) ?? "")
        ? { waitMs: GAP_MS * 2 ** retries, refused: true }
        : undefined,
    errorMessageIn,
    unauthorised: "Check --endpoint: ductus asks Codeforces only for what is public.",
  };
}

/** Ranks and countries come in Russian to some callers, unless English is asked for. */
function call(client: ApiClient, method: string, query: Record<string, string> = {}): Promise<HttpResponse> {
  return client.ask(`${method}?${new URLSearchParams({ ...query, lang: "en" })}`);
}

function resultOf<T>(client: ApiClient, reply: HttpResponse, result: z.ZodType<T>): T {
  return client.read(reply, z.object({ status: z.literal("OK"), result })).result;
}

/** As many handles to a batch as an address has room for. */
export function batchesOf(handles: readonly string[]): string[][] {
  const batches: string[][] = [];
  let room = 0;
  for (const handle of handles) {
    const length = encodeURIComponent(`${handle};`).length;
    if (length > room) [batches[batches.length], room] = [[], BATCH_LENGTH];
    batches.at(-1)!.push(handle);
    room -= length;
  }
  return batches;
}

/**
 * Returns the users by the lower-case handle that was asked for, which its owner may since have changed. Unknown
 * handles are left out.
 */
export async function usersNamed(client: ApiClient, handles: readonly string[]): Promise<Map<string, User>> {
  if (handles.length === 0) return new Map();
  const reply = await call(client, "user.info", { handles: handles.join(";"), checkHistoricHandles: "true" });
  const complaint = errorMessageIn(reply.json) ?? "";
  const unknown = /handle (\S+) not found/.exec(complaint)?.[1]?.toLowerCase() ?? "";
  if (handles.includes(unknown))
    return usersNamed(
      client,
      handles.filter((handle) => handle !== unknown),
    );
  if (reply.status !== URI_TOO_LONG && !complaint.startsWith("handles:")) {
    const users = resultOf(client, reply, z.array(userSchema));
    const byHandle = new Map(users.map((user) => [user.handle.toLowerCase(), user]));
    if (handles.length === 1) return new Map(users.slice(0, 1).map((user) => [handles[0]!, user]));
    // The API does not promise an order, so a changed handle is matched only where it was asked for alone.
    const changed = handles.filter((handle) => !byHandle.has(handle));
    for (const handle of changed)
      for (const [, user] of await usersNamed(client, [handle])) byHandle.set(handle, user);
    return byHandle;
  }
  if (handles.length === 1) return new Map();
  const half = Math.ceil(handles.length / 2);
  return new Map([
    ...(await usersNamed(client, handles.slice(0, half))),
    ...(await usersNamed(client, handles.slice(half))),
  ]);
}

/**
 * Finds the wanted submissions of a person or a contest. They come newest first, so paging stops at the oldest of
 * them.
 */
export async function findSubmissions(
  client: ApiClient,
  where: { readonly handle: string } | { readonly contestId: string },
  wanted: ReadonlySet<number>,
): Promise<Map<number, CodeforcesSubmission>> {
  const found = new Map<number, CodeforcesSubmission>();
  let left = [...wanted];
  for (let from = 1, reached = Number.POSITIVE_INFINITY; left.length > 0; from += PAGE_SIZE) {
    const query = { ...where, from: String(from), count: String(PAGE_SIZE) };
    const reply = await call(client, "handle" in where ? "user.status" : "contest.status", query);
    const page = resultOf(client, reply, z.array(submissionSchema));
    for (const submission of page) if (wanted.has(submission.id)) found.set(submission.id, submission);
    if (page.length < PAGE_SIZE) break;
    if (page.at(-1)!.id >= reached) throw new Unavailable("the API repeats a page", { mayPass: true });
    reached = page.at(-1)!.id;
    left = left.filter((id) => id < reached);
  }
  return found;
}

/** A problem's code as people write it, such as 1459B. */
export function codeOf({ contestId, problemsetName = "", index }: Problem): string {
  return `${contestId ?? problemsetName}${index}`;
}

export async function problemsByCode(client: ApiClient): Promise<Map<string, Problem>> {
  const reply = await call(client, "problemset.problems");
  const { problems } = resultOf(client, reply, z.object({ problems: z.array(problemSchema) }));
  return new Map(problems.map((problem) => [codeOf(problem), problem]));
}
