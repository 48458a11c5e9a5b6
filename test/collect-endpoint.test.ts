import { existsSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { afterEach, expect, test, vi } from "vitest";
import { collectMachine } from "../src/index.ts";
import { enter } from "../src/platform/intake/files.fixture.ts";
import { endpointAt, exposesKey } from "../src/platform/pretrained/chat/endpoint.ts";
import { completion, mockEndpoint, recordsIn, solve } from "./collect.fixture.ts";

const KEY = "sk-synthetic/0123456789abcdef";
afterEach(() => vi.unstubAllEnvs());

function collect(endpoint, more = {}, tasks = ["bad", "good"]) {
  enter(Object.fromEntries(tasks.map((name) => [`tasks/${name}.md`, `<${name}>`])));
  return collectMachine({
    tasks: ["tasks"],
    output: "out.jsonl",
    model: "wren",
    concurrency: 1,
    endpoint,
    ...more,
  });
}

test.each([
  ["", "/v1"],
  ["/v1/", "/v1"],
  ["/api", "/api/v1"],
  ["/v1beta/openai", "/v1beta/openai"],
  ["/own/chat/completions", "/own"],
])("the path %j leads to %s/chat/completions", (given, base) => {
  expect(endpointAt(`https://host.invalid${given}?key=abcdefgh`).shown).toBe(
    `https://host.invalid${base}/chat/completions`,
  );
});

test("a key is exposed only over plain HTTP to another machine", () => {
  const addresses = ["http://host.invalid", "https://host.invalid", "http://localhost:1"];
  expect(addresses.map((address) => exposesKey(endpointAt(address, KEY)))).toEqual([true, false, false]);
});

test("Retry-After holds seconds or a date, and anything else is passed over", async () => {
  const inAnHour = new Date(Date.now() + 3_590_000).toUTCString();
  for (const [header, outcome] of [
    ["3600", /wait of 60 minutes/],
    [inAnHour, /wait of 60 minutes/],
    ["soon", /Every request/],
  ]) {
    const { url } = await mockEndpoint((response) =>
      response.writeHead(429, { "retry-after": header }).end(),
    );
    await expect(collect(url, { retries: 0 })).rejects.toThrow(outcome);
  }
});

test("passing trouble is retried, no sooner than the server asks", async () => {
  const { url, asked } = await mockEndpoint((response, each) => {
    if (each.number === 1) response.writeHead(429, { "retry-after": "2" }).end();
    else if (each.number === 3) response.writeHead(503).end();
    else if (each.number === 4) response.write("{", () => response.destroy());
    else solve(response, each);
  });
  expect(await collect(url)).toMatchObject({ written: 2, missing: [] });
  expect(asked[1]!.time - asked[0]!.time).toBeGreaterThanOrEqual(2000);
});

test.each([
  ["HTTP 400 (too long)", (response) => response.writeHead(400).end('{"error":{"message":"too long"}}')],
  ["HTTP 500", (response) => response.writeHead(500).end()],
  ["no chat completion", (response) => response.end('{"choices":[]}')],
  ["--timeout", (response) => response.write(" ")],
  ["--max-file-size", (response) => response.write("x".repeat(5000))],
  ["--max-file-size", (response) => response.end("x".repeat(5000))],
  [
    "--max-file-size",
    (response) => {
      const packed = gzipSync(Buffer.alloc(2 ** 22));
      // The response never ends, so only a limit that is checked as it is unpacked can stop it.
      response
        .writeHead(200, { "content-encoding": "gzip", "content-length": packed.length + 1 })
        .write(packed);
    },
  ],
  ["holds the key", (response) => response.end(completion(`key = "${KEY}"`))],
])("one task's failure (%s) does not stop the run", async (reason, fail) => {
  const { url } = await mockEndpoint((response, asked) =>
    asked.prompt.includes("<bad>") ? fail(response) : solve(response, asked),
  );
  const { ledger } = await collect(url, { retries: 0, timeout: 1, maxFileSize: 1000, apiKey: KEY });
  expect(ledger).toMatchObject([
    { status: "skipped", reason: expect.stringContaining(reason) },
    { status: "used" },
  ]);
  expect(recordsIn()).toMatchObject([{ task: "good" }]);
});

test.each([
  [401, "DUCTUS_API_KEY", 1],
  [404, "--model", 1],
  [400, "Every request", 12],
  [500, "keeps failing", 8],
])("HTTP %i for everything is an error that hides the echoed key", async (status, cause, requests) => {
  const { url, asked } = await mockEndpoint((response) =>
    response.writeHead(status).end(`Bad ${KEY}, ${encodeURIComponent(KEY)}, ${KEY.slice(0, 20)}...`),
  );
  const error = await collect(url, { apiKey: KEY, retries: 0 }, [..."abcdefghijkl"]).catch(
    (thrown) => thrown,
  );
  expect(error).toMatchObject({ name: "InputError", message: expect.stringContaining(cause) });
  expect(error.message).not.toMatch(/synthetic|0123/);
  expect([asked.length, existsSync("out.jsonl")]).toEqual([requests, false]);
});

test("an unreachable endpoint stops the run, and its login is not shown", async () => {
  const { url, close } = await mockEndpoint();
  close();
  const error = await collect(`${url.replace("//", "//ana:hunter2@")}?key=hunter3`, { apiKey: "" }).catch(
    (thrown) => thrown,
  );
  expect(error.message).toContain(`${url}/v1/chat/completions cannot be reached`);
  expect(error.message).not.toContain("hunter");
});

test("a redirect is not followed", async () => {
  const other = await mockEndpoint();
  const { url } = await mockEndpoint((response) => response.writeHead(307, { location: other.url }).end());
  await expect(collect(url, { apiKey: KEY })).rejects.toThrow("redirect");
  expect(other.asked).toEqual([]);
});

test("only ductus's own key is sent", async () => {
  const { url, asked } = await mockEndpoint();
  vi.stubEnv("OPENAI_API_KEY", "another");
  for (const key of ["", `${KEY}\n`]) {
    vi.stubEnv("DUCTUS_API_KEY", key);
    await collect(url, {}, ["good"]);
  }
  expect(asked.map(({ request }) => request.headers.authorization)).toEqual([undefined, `Bearer ${KEY}`]);
});

test("no more requests are open than asked for", async () => {
  let [open, most] = [0, 0];
  const { url } = await mockEndpoint((response, asked) => {
    most = Math.max(most, ++open);
    setTimeout(() => {
      open--;
      solve(response, asked);
    }, 200);
  });
  await collect(url, { concurrency: 3, samples: 4 });
  expect(most).toBe(3);
});

/** As OpenAI's API words it. */
function refuse(response, param, code, message) {
  response
    .writeHead(400)
    .end(JSON.stringify({ error: { message, type: "invalid_request_error", param, code } }));
}

test("the limit on a reply goes by the name that the model takes", async () => {
  const limits = ({ asked }) => asked.map(({ body }) => [body.max_tokens, body.max_completion_tokens]);
  const current = await mockEndpoint((response, each) =>
    "max_tokens" in each.body
      ? refuse(
          response,
          "max_tokens",
          "unsupported_parameter",
          "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
        )
      : solve(response, each),
  );
  await collect(current.url, { maxTokens: 99, retries: 0 });
  expect(recordsIn()).toHaveLength(2);
  expect(limits(current)).toEqual([
    [99, undefined],
    [undefined, 99],
    [undefined, 99],
  ]);

  const other = await mockEndpoint();
  await collect(other.url, { maxTokens: 99 });
  expect(limits(other)).toEqual([
    [99, undefined],
    [99, undefined],
  ]);
});

test.each([
  [
    { temperature: 0.3 },
    "temperature",
    "unsupported_value",
    "Unsupported value: 'temperature' does not support 0.3 with this model. Only the default (1) value is supported.",
    /Leave out --temperature/,
  ],
  [
    { maxTokens: 20000 },
    "max_tokens",
    "invalid_value",
    "max_tokens is too large: 20000. This model supports at most 16384 completion tokens, whereas you provided 20000.",
    /Lower --max-tokens/,
  ],
])("a model that rejects %j stops the run at once", async (settings, param, code, message, wayOut) => {
  const { url, asked } = await mockEndpoint((response) => refuse(response, param, code, message));
  await expect(collect(url, settings)).rejects.toThrow(wayOut);
  expect(asked).toHaveLength(1);
});
