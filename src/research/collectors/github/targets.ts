import { z } from "zod";
import { InputError } from "../../../core/errors.ts";
import type { ApiClient } from "../../../platform/http/api.ts";
import type { HttpResponse } from "../../../platform/http/client.ts";
import { Unavailable } from "../../../platform/http/unavailable.ts";

/** An account, or one repository of it. */
export interface GithubTarget {
  readonly owner: string;
  readonly repository?: string;
}

const NAME = String.raw`(?!\.\.?(?:/|$))[\w.-]{1,100}`;
const TARGET: RegExp = new RegExp(`^(${NAME})(?:/(${NAME}))?$`);

const listedSchema = z.object({
  full_name: z.string().regex(new RegExp(`^${NAME}/${NAME}$`)),
  fork: z.boolean(),
  owner: z.object({ type: z.string() }),
});
export type ListedRepository = z.infer<typeof listedSchema>;

/** `ana`, `ana/chess`, or the web or clone address of either on the service at `root`. */
export function targetIn(text: string, root: URL): GithubTarget {
  const site = root.host.replace(/^api\./, "");
  const [start, host] =
    /^(?:https?:\/\/(?:www\.)?([^/]+)\/|git@([^:]+):|(github\.com)\/)/i.exec(text.trim())?.filter(Boolean) ??
    [];
  const path = text
    .trim()
    .slice(start?.length)
    .replace(/^@|(\.git)?\/*$/g, "");
  const [, owner, repository] = TARGET.exec(path) ?? [];
  if (owner !== undefined && (host === undefined || host.toLowerCase() === site))
    return { owner, repository };
  // A clone address can hold a token.
  const shown = /[@:]/.test(text) ? "An address that was given" : `"${text}"`;
  throw new InputError([
    `${shown} is not a user or repository on ${site}.`,
    "Give a login, such as octocat, or OWNER/NAME. Another server needs --endpoint.",
  ]);
}

function found(reply: HttpResponse): HttpResponse {
  if (reply.status === 404) throw new Unavailable("not found, or not open to this token");
  return reply;
}

/** The repository, or every public one that the account owns. */
export async function listRepositories(
  client: ApiClient,
  { owner, repository }: GithubTarget,
): Promise<ListedRepository[]> {
  if (repository) return [client.read(found(await client.ask(`repos/${owner}/${repository}`)), listedSchema)];
  const listed: ListedRepository[] = [];
  const visited = new Set<string>();
  let reply = found(await client.ask(`users/${owner}/repos?type=owner&sort=full_name&per_page=100`));
  for (;;) {
    listed.push(...client.read(reply, z.array(listedSchema)));
    const next = /<([^<>]*)>\s*;\s*rel="next"/.exec(String(reply.headers.link))?.[1];
    if (next === undefined) return listed;
    if (visited.has(next)) throw new Unavailable("the API's pages run in a circle", { mayPass: true });
    visited.add(next);
    reply = await client.ask(next, undefined, reply.url);
  }
}
