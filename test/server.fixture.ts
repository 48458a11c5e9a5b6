import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "vitest";
import { serve } from "../src/index.ts";
import { type Job, jobSchema } from "../src/server/contract/jobs.ts";
import type { ServeOptions, Server } from "../src/server/serve.declaration.ts";

/** Calls a server's API. Paths are those under /api. */
export function clientOf({ url }: Pick<Server, "url">) {
  const { origin, searchParams } = new URL(url);
  /** Bytes go as they are, and anything else as JSON. */
  const request = (method: string, path: string, body?: unknown): Promise<Response> => {
    const isRaw = body instanceof Uint8Array;
    return fetch(`${origin}/api${path}`, {
      method,
      headers: {
        authorization: `Bearer ${searchParams.get("token")}`,
        "content-type": isRaw ? "application/octet-stream" : "application/json",
      },
      body: isRaw ? (body as Uint8Array<ArrayBuffer>) : JSON.stringify(body),
    });
  };
  // biome-ignore lint/suspicious/noExplicitAny: each test knows the shape of what it asked for
  const ok = async (method: string, path: string, body?: unknown): Promise<any> => {
    const response = await request(method, path, body);
    const text = await response.text();
    expect(response.ok, `${method} ${path}: ${text.slice(0, 1000)}`).toBe(true);
    return JSON.parse(text);
  };
  /** The job, once it has ended in any way. */
  const ended = async ({ id }: { id: string }): Promise<Job> =>
    jobSchema.parse(await ok("GET", `/jobs/${id}?wait=100`));
  const done = async (started: { id: string }): Promise<Job> => {
    const job = await ended(started);
    expect(job.state, job.error).toBe("done");
    return job;
  };
  return {
    origin,
    request,
    ended,
    done,
    get: (path: string) => ok("GET", path),
    post: (path: string, body: unknown = {}) => ok("POST", path, body),
    patch: (path: string, body: unknown) => ok("PATCH", path, body),
    delete: (path: string) => ok("DELETE", path),
    /** Gives a source. */
    upload: async (name: string, content: Uint8Array | string) => ({
      upload: (await ok("POST", `/uploads?name=${encodeURIComponent(name)}`, Buffer.from(content)))
        .id as string,
    }),
    /** Starts a job, and waits for its result. */
    async run(path: string, body: unknown = {}) {
      const job = await done(await ok("POST", path, body));
      return { job, result: await ok("GET", `/jobs/${job.id}/result`) };
    },
    /** The status and the message of a request that is not to succeed. */
    async refusal(method: string, path: string, body?: unknown): Promise<string> {
      const response = await request(method, path, body);
      return `${response.status} ${(await response.json()).error}`;
    },
  };
}

export type Client = ReturnType<typeof clientOf>;
export type TestServer = Server & Client;

/** A real server on a free port. Closing it deletes the workspace, unless one was given, and fails on any fault. */
export async function startServer(options: ServeOptions = {}): Promise<TestServer> {
  const workspace = options.workspace ?? mkdtempSync(join(tmpdir(), "ductus-workspace-"));
  const faults: unknown[] = [];
  // Jobs that gave way to every other test would never end.
  const server = await serve({
    port: 0,
    nice: 0,
    threads: 1,
    onFault: (fault) => faults.push(fault),
    ...options,
    workspace,
  });
  const close = async (): Promise<void> => {
    await server.close();
    if (options.workspace === undefined) rmSync(workspace, { recursive: true, force: true });
    expect(faults).toEqual([]);
  };
  return { ...server, ...clientOf(server), close };
}
