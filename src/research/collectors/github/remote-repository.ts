import { z } from "zod";
import type { Api, ApiClient } from "../../../platform/http/api.ts";
import { holdsSecret } from "../../../platform/http/secrets.ts";
import { Unavailable } from "../../../platform/http/unavailable.ts";
import { isBot, NO_AUTHOR } from "../blame/credit.ts";
import type { Credit, Repository, TreeFile } from "../blame/repository.ts";

/** REST has no blame. */
const BLAME_QUERY: string = `query ($owner: String!, $name: String!, $commit: GitObjectID!, $path: String!) {
  repository(owner: $owner, name: $name) { object(oid: $commit) { ... on Commit { blame(path: $path) { ranges {
    startingLine endingLine
    commit {
      authoredDate parents(first: 1) { totalCount } authors(first: 1) { totalCount }
      author { name email user { login } }
    }
  } } } } }
}`;

const shaSchema = z.string().regex(/^[0-9a-f]{40,64}$/);
const countSchema = z.object({ totalCount: z.number() });
const commitSchema = z.object({
  authoredDate: z.string(),
  parents: countSchema,
  authors: countSchema,
  author: z
    .object({
      name: z.string().nullable(),
      email: z.string().nullable(),
      user: z.object({ login: z.string() }).nullable(),
    })
    .nullable(),
});
const rangeSchema = z.object({ startingLine: z.int().min(1), endingLine: z.int(), commit: commitSchema });
const blameSchema = z.object({
  data: z.object({
    repository: z.object({ object: z.object({ blame: z.object({ ranges: z.array(rangeSchema) }) }) }),
  }),
  // Data that comes with errors is partial.
  errors: z.tuple([]).optional(),
});
const treeSchema = z.object({
  truncated: z.boolean(),
  tree: z.array(
    z.object({
      path: z.string(),
      mode: z.string(),
      type: z.string(),
      sha: shaSchema,
      size: z.number().optional(),
    }),
  ),
});
const blobSchema = z.object({ content: z.string(), encoding: z.literal("base64") });

const EMPTY_REPOSITORY = 409;

function creditOf(commit: z.infer<typeof commitSchema>, only: ReadonlySet<string> | undefined): Credit {
  const { authoredDate, parents, authors, author } = commit;
  const login = author?.user?.login;
  if (isBot(author?.name ?? "", author?.email ?? "") || isBot(login ?? "", "")) return NO_AUTHOR.bot;
  if (parents.totalCount > 1) return NO_AUTHOR.merge;
  if (authors.totalCount > 1) return NO_AUTHOR.joint;
  if (login === undefined) return NO_AUTHOR.noAccount;
  if (only && !only.has(login.toLowerCase())) return NO_AUTHOR.unnamed;
  return { author: login, seconds: Date.parse(authoredDate) / 1000 };
}

/** A tree too large for one answer is fetched a level at a time. */
async function filesUnder(client: ApiClient, name: string, sha: string, folder: string): Promise<TreeFile[]> {
  const address = `repos/${name}/git/trees/${sha}`;
  const whole = client.read(await client.ask(`${address}?recursive=1`), treeSchema);
  const level = whole.truncated ? client.read(await client.ask(address), treeSchema) : whole;
  if (level.truncated)
    throw new Unavailable('a folder is too large for the API; clone it and use "collect git"');
  const lists: TreeFile[][] = [];
  for (const { path, mode, type, sha: blob, size = 0 } of level.tree) {
    if (type !== "tree") lists.push([{ path: `${folder}${path}`, mode, blob, size }]);
    else if (whole.truncated) lists.push(await filesUnder(client, name, blob, `${folder}${path}/`));
  }
  return lists.flat();
}

async function newestCommit(client: ApiClient, name: string): Promise<string> {
  const reply = await client.ask(`repos/${name}/commits?per_page=1`);
  const [newest] =
    reply.status === EMPTY_REPOSITORY ? [] : client.read(reply, z.array(z.object({ sha: shaSchema })));
  if (!newest) throw new Unavailable("has no commits");
  return newest.sha;
}

export interface RemoteChoice {
  /** OWNER/NAME. */
  readonly name: string;
  /** The head of the default branch unless set. */
  readonly commit?: string;
  /** The logins, in lower case, whose lines are wanted. Everyone's unless set. */
  readonly only?: ReadonlySet<string>;
}

export async function openRemote(
  client: ApiClient,
  { root, secrets }: Api,
  choice: RemoteChoice,
): Promise<Repository> {
  const { name, only, commit = await newestCommit(client, name) } = choice;
  const [owner, shortName] = name.split("/");
  // GitHub Enterprise Server has REST at /api/v3 and GraphQL at /api/graphql.
  const graphql = root.pathname.endsWith("/v3/") ? "../graphql" : "graphql";
  return {
    name,
    shown: name,
    commit,
    files: await filesUnder(client, name, commit, ""),
    async read({ blob }): Promise<Uint8Array> {
      const { content } = client.read(await client.ask(`repos/${name}/git/blobs/${blob}`), blobSchema);
      const bytes = Buffer.from(content, "base64");
      if (holdsSecret(bytes.toString(), secrets)) throw new Unavailable("holds the token in use; revoke it");
      return bytes;
    },
    async blame({ path }) {
      const variables = { owner, name: shortName, commit, path };
      const { data } = client.read(await client.ask(graphql, { query: BLAME_QUERY, variables }), blameSchema);
      return data.repository.object.blame.ranges.map(({ startingLine, endingLine, commit: origin }) => ({
        start: startingLine - 1,
        count: endingLine - startingLine + 1,
        credit: creditOf(origin, only),
      }));
    },
  };
}
