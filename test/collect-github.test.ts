import "./clock.fixture.ts";
import { existsSync, readFileSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { collectGithub } from "../src/index.ts";
import { enter, skippedIn } from "../src/platform/intake/files.fixture.ts";
import { githubTokenFor } from "../src/research/collectors/github/api.ts";
import { targetIn } from "../src/research/collectors/github/targets.ts";
import type { CollectGithubOptions } from "../src/research/operations/collect/github.declaration.ts";
import { collectBlameResultSchema } from "../src/research/operations/collect/result.ts";
import { recordsIn } from "./collect.fixture.ts";
import { ductus, expectRefusal, start } from "./command.fixture.ts";
import { code } from "./repositories.fixture.ts";
import {
  type Canned,
  gapsBetween,
  github,
  type Handler,
  type MockRepository,
  mockService,
  sha,
} from "./services.fixture.ts";

const TOKEN = "synthetic_Zq81xWv07KpLm3Tr";
const CHESS: Record<string, MockRepository> = {
  "ana/chess": {
    files: {
      "a.py": [[code("a"), "Ana"]],
      "src/b.py": [
        [code("top"), "Ana"],
        [code("end"), "ben"],
      ],
    },
  },
};

beforeEach(() => enter({}));
afterEach(() => vi.unstubAllEnvs());

async function collect(endpoint: string, options: Partial<CollectGithubOptions> = {}) {
  const result = await collectGithub({
    endpoint,
    token: TOKEN,
    targets: ["ana/chess"],
    output: "out.jsonl",
    ...options,
  });
  const records = recordsIn(result.output);
  return {
    ...result,
    records,
    ids: records.map(({ id }) => id.replace("github/", "")),
    skipped: skippedIn({ documents: [], ledger: result.ledger }),
  };
}

/** Answers the first calls whose path holds `part`. */
function first(part: string, ...answers: Canned[]): Handler {
  return ({ url }) => (url.pathname.includes(part) ? answers.shift() : undefined);
}

describe("what is collected", () => {
  test("a named repository gives everyone's lines, under their logins", async () => {
    const { url, calls } = await mockService(github(CHESS));
    const { records, ids } = await collect(url);
    expect(ids).toEqual(["ana/chess/a.py", "ana/chess/src/b.py#L1-L12", "ana/chess/src/b.py#L13-L24"]);
    expect(records[2]).toMatchObject({
      author: "ben",
      task: "ana/chess",
      time: "2026-03-02T14:05:00.000Z",
      language: "python",
      attributes: { commit: sha("ana/chess") },
      source: code("end"),
    });
    expect(new Set(calls.map(({ headers }) => headers.authorization))).toEqual(new Set([`Bearer ${TOKEN}`]));
    expect(Math.min(...gapsBetween(calls))).toBeGreaterThan(60_000 / 900);
  });

  test("a user gives their own lines from every page, and an organisation everyone's", async () => {
    const { url } = await mockService(
      first("users/new", { body: [] }),
      github({
        ...CHESS,
        "ana/empty": { files: {} },
        "ana/fork": { fork: true, files: { "f.py": [[code("f"), "Ana"]] } },
        "ana/others": { files: { "o.py": [[code("o"), "ben"]] } },
        "ana/zoo": {
          truncates: true,
          files: { "x/y/deep.py": [[code("d"), "Ana"]], "top.py": [[code("t"), "Ana"]] },
        },
        "club/site": { type: "Organization", files: { "c.py": [[code("c"), "ben"]] } },
      }),
    );
    const { ids, skipped } = await collect(url, { targets: ["ANA", "club", "nobody", "new", "ana/gone"] });
    expect(ids).toEqual([
      "ana/chess/a.py",
      "ana/chess/src/b.py#L1-L12",
      "ana/zoo/top.py",
      "ana/zoo/x/y/deep.py",
      "club/site/c.py",
    ]);
    expect(skipped).toEqual({
      "ana/empty": "has no commits",
      "ana/fork": expect.stringMatching(/^a fork/),
      "ana/others/o.py": expect.stringMatching(/not named/),
      "ana/gone": expect.stringMatching(/^not found/),
      nobody: expect.stringMatching(/^not found/),
      new: "has no public repositories",
    });
  });

  test("bots, merges, joint and unlinked commits are nobody's, and vendored files are not fetched", async () => {
    const files: MockRepository["files"] = {
      ".gitattributes": [["lib/** linguist-vendored\n", "Ana"]],
      "lib/v.py": [[code("v"), "Ana"]],
      "a.py": [[code("a"), "Ana"]],
      "bot.py": [[code("b"), "dependabot[bot]"]],
      "merge.py": [[code("m"), "Ana", { parents: { totalCount: 2 } }]],
      "pair.py": [[code("p"), "Ana", { authors: { totalCount: 2 } }]],
      "unlinked.py": [[code("u"), null]],
    };
    const { url, calls } = await mockService(github({ "ana/chess": { files } }, "/api/v3", "/api/graphql"));
    const { ids, skipped } = await collect(`${url}/api/v3`);
    expect(ids).toEqual(["ana/chess/a.py"]);
    expect(Object.values(skipped).join()).toMatch(
      /a bot.*linguist-vendored.*a merge.*co-authors.*no GitHub account/,
    );
    expect(calls.filter(({ url }) => url.pathname.includes(sha("lib/v.py")))).toEqual([]);
  });

  test("names are read as people paste them, and nothing else reaches an address", () => {
    const root = new URL("https://api.github.com/");
    for (const text of [
      "ana/chess",
      " ana/chess/ ",
      "https://github.com/ana/chess.git",
      "git@github.com:ana/chess.git",
      "github.com/ana/chess",
    ])
      expect(targetIn(text, root)).toEqual({ owner: "ana", repository: "chess" });
    expect(targetIn("@ana", root)).toEqual({ owner: "ana" });
    for (const text of [
      "",
      "../user",
      "ana/..",
      "ana?x=1",
      "ana/chess/tree/main",
      "https://example.org/ana/chess",
    ])
      expect(() => targetIn(text, root), text).toThrow(/not a user or repository/);
    expect(() => targetIn(`https://${TOKEN}@github.com/ana/chess`, root)).toThrow(
      /^An address that was given is/,
    );
  });
});

describe("rate limits", () => {
  const HOUR = 3_600_000;
  /** From a server whose clock is a day ahead. */
  const spent = () => {
    const now = Date.now() + 24 * HOUR;
    return {
      date: new Date(now).toUTCString(),
      "x-ratelimit-remaining": "0",
      "x-ratelimit-reset": String((now + HOUR) / 1000),
    };
  };
  const secondary = { message: "You have exceeded a secondary rate limit." };

  test.each<[string, string, () => Canned[], number[]]>([
    [
      "the primary limit",
      "blobs",
      () => [{ status: 403, headers: spent(), body: { message: "API rate limit exceeded" } }],
      [HOUR],
    ],
    [
      "GraphQL's, with HTTP 200",
      "graphql",
      () => [{ headers: spent(), body: { errors: [{ type: "RATE_LIMITED", message: "No" }] } }],
      [HOUR],
    ],
    [
      "the last request of the hour",
      "commits",
      () => [{ headers: spent(), body: [{ sha: sha("x") }] }],
      [HOUR],
    ],
    [
      "Retry-After",
      "trees",
      () => [{ status: 403, headers: { "retry-after": "30" }, body: secondary }],
      [30_000],
    ],
    [
      "a secondary limit, for a minute and then two",
      "graphql",
      () => [{ body: { errors: [secondary] } }, { status: 429 }],
      [60_000, 120_000],
    ],
  ])("it waits out %s", async (_, part, answers, waits) => {
    const { url, calls } = await mockService(first(part, ...answers()), github(CHESS));
    const { written, warnings } = await collect(url);
    const long = gapsBetween(calls).filter((gap) => gap > 1000);
    expect(written).toBe(3);
    expect(long.map((gap, index) => gap >= waits[index]! && gap <= waits[index]! + 1000)).toEqual(
      waits.map(() => true),
    );
    expect(warnings).toEqual(waits.map(() => expect.stringMatching(/^Waiting/)));
  });

  test("it stops where the wait is too long, or the refusals do not end", async () => {
    const slow = await mockService(() => ({ status: 429, headers: { "retry-after": "86400" } }));
    await expect(collect(slow.url)).rejects.toThrow(/wait of 1440 minutes/);
    const closed = await mockService(() => ({ status: 403, body: secondary }));
    await expect(collect(closed.url, { retries: 2 })).rejects.toThrow(/keeps refusing/);
    expect([slow.calls.length, closed.calls.length]).toEqual([1, 3]);
  });
});

describe("errors", () => {
  test("passing trouble is retried", async () => {
    const { url } = await mockService(
      first("blobs", { status: 502, body: "<html>" }, "drop", { body: '{"cut' }),
      github(CHESS),
    );
    expect(await collect(url)).toMatchObject({ written: 3, failed: 0 });
  });

  test("a file that keeps failing is left for the next run, which asks for no other", async () => {
    const { url, calls } = await mockService(
      first("graphql", { status: 504 }, { status: 504 }),
      github(CHESS),
    );
    expect(await collect(url, { retries: 1 })).toMatchObject({
      written: 2,
      failed: 1,
      skipped: { "ana/chess/a.py": "the API answered HTTP 504" },
    });
    calls.length = 0;
    expect(await collect(url)).toMatchObject({ written: 1, earlier: 2, failed: 0 });
    expect(calls.map(({ url }) => url.pathname.replace("/repos/ana/chess", ""))).toEqual([
      "",
      `/git/trees/${sha("ana/chess")}`,
      `/git/blobs/${sha("a.py")}`,
      "/graphql",
    ]);
  });

  test("a blame that is empty or partial credits nobody", async () => {
    const data = { repository: { object: { blame: { ranges: [] } } } };
    const { url } = await mockService(
      first("graphql", { body: { data } }, { body: { data, errors: [{ message: "Too large" }] } }),
      github(CHESS),
    );
    await expect(collect(url)).rejects.toThrow(/no commit that blame names[\s\S]*Too large/);
    expect(existsSync("out.jsonl")).toBe(false);
  });

  test("a service that is silent, gone, broken throughout or not an API stops the run", async () => {
    const silent = await mockService(() => "hang");
    await expect(collect(silent.url, { timeout: 0.1, retries: 0 })).rejects.toThrow(/--timeout|ETIMEDOUT/);
    const broken = await mockService(() => ({ status: 500 }));
    await expect(collect(broken.url, { targets: [..."abcdefghijkl"], retries: 0 })).rejects.toThrow(
      /keeps failing/,
    );
    expect(broken.calls).toHaveLength(8);
    const site = await mockService(() => ({ body: "<html>" }));
    await expect(collect(site.url)).rejects.toThrow(/other than JSON/);
    const circle = await mockService(({ url }) => ({ headers: { link: `<${url}>; rel="next"` }, body: [] }));
    await expect(collect(circle.url, { targets: ["ana"] })).rejects.toThrow(/circle/);
    site.close();
    await expect(collect(site.url)).rejects.toThrow(/cannot be reached/);
  });
});

describe("the token", () => {
  test("follows a renamed repository, but no redirect or page to another host", async () => {
    const other = await mockService(github(CHESS));
    const { url } = await mockService(
      first("ana/old", { status: 301, headers: { location: "/repos/ana/chess" } }),
      first("ana/away", { status: 307, headers: { location: `${other.url}/?t=${TOKEN}` } }),
      first("users/ana", {
        headers: { link: `<${other.url}/users/ana/repos?t=${TOKEN}>; rel="next"` },
        body: [],
      }),
      github(CHESS),
    );
    expect((await collect(url, { targets: ["ana/old"] })).ids[0]).toBe("ana/chess/a.py");
    for (const target of ["ana/away", "ana"]) {
      const error = await collect(url, { targets: [target] }).catch(String);
      expect(error).toMatch(/another host/);
      expect(error).not.toContain(TOKEN);
    }
    expect(other.calls).toEqual([]);
  });

  test("stays out of the corpus, though someone has committed it", async () => {
    const { url } = await mockService(
      github({ "ana/chess": { files: { "key.py": [[`key = "${TOKEN}"\n`, "Ana"]] } } }),
    );
    await expect(collect(url)).rejects.toThrow(/key.py: holds the token/);
  });

  test("GITHUB_TOKEN is for github.com alone", () => {
    const env = { GITHUB_TOKEN: TOKEN };
    expect(githubTokenFor(new URL("https://api.github.com"), undefined, env)).toBe(TOKEN);
    for (const address of ["http://api.github.com", "https://api.github.com.example.org", "http://127.0.0.1"])
      expect(() => githubTokenFor(new URL(address), undefined, env)).toThrow(/DUCTUS_GITHUB_TOKEN/);
    expect(() => githubTokenFor(new URL("http://127.0.0.1"), "a\nb", env)).toThrow(/^The token holds/);
  });

  test("is never printed or written, even where the server echoes it", async () => {
    vi.stubEnv("DUCTUS_GITHUB_TOKEN", TOKEN);
    const echo = { message: `Bad: ${TOKEN.slice(2, -3)}` };
    const { url } = await mockService(
      first("graphql", { status: 422, body: echo }),
      first("users", { status: 401, body: echo }),
      github(CHESS),
    );
    const run = (target: string, endpoint = url) =>
      ductus("collect", "github", target, "--endpoint", endpoint, "-o", "out.jsonl", "--json");
    const outcomes = [
      await run("ana/chess"),
      await run("ana"),
      await run("ana", url.replace("//", `//x:${TOKEN}@`)),
    ] as const;
    expect(collectBlameResultSchema.parse(JSON.parse(outcomes[0].stdout)).ledger[0]!.reason).toBe(
      "the API answered HTTP 422 (Bad: ***)",
    );
    expectRefusal(outcomes[1], /HTTP 401/);
    expectRefusal(outcomes[2], /without a login/);
    expect(JSON.stringify(outcomes) + readFileSync("out.jsonl", "utf8")).not.toContain(TOKEN.slice(10, 18));
  });
});

test("a command that is killed goes on where it stopped", async () => {
  vi.stubEnv("DUCTUS_GITHUB_TOKEN", TOKEN);
  const killer: Handler = ({ body }) =>
    body.includes("src/b.py") && !child.killed && child.kill("SIGKILL") ? "drop" : undefined;
  const { url } = await mockService(killer, github(CHESS));
  const args = ["collect", "github", "ana/chess", "--endpoint", url, "-o", "out.jsonl"];
  const { child, outcome } = start(...args);
  expect((await outcome).signal).toBe("SIGKILL");
  expect((await ductus(...args)).stdout).toContain(
    "Wrote 2 records to out.jsonl, which has 2 authors. It had 1 already.",
  );
});
