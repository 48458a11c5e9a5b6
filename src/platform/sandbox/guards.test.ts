/** @module-tag sandbox */

import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { pythonBytecodeFeatures } from "../../core/running.ts";
import { markedProcesses, outputOf, sandboxWith } from "./sandbox.fixture.ts";
import type { Sandbox } from "./sandbox.ts";

const MB = 1024 * 1024;
let sandbox: Sandbox;
let hasty: Sandbox;
beforeAll(async () => {
  sandbox = await sandboxWith({ limits: { memory: 64 * MB, disk: 4 * MB, output: 1 * MB } });
  hasty = await sandboxWith({ limits: { seconds: 0.4 } });
});

const python = (source: string) => ({ language: "python", source });
const profile = (source: string) => sandbox.profile(python(source), "");

describe("limits", () => {
  it("stops an endless loop, and keeps what compiling showed", async () => {
    const { status, features } = await hasty.profile(python("while True: pass"), "");
    expect(status).toBe("timed-out");
    expect(Object.keys(features)).toEqual(pythonBytecodeFeatures);
  });

  it("stops a program that only waits", async () => {
    expect(await hasty.profile(python("import time\ntime.sleep(60)"), "")).toMatchObject({
      status: "timed-out",
      reason: "had not ended after 1.2 s",
    });
  });

  it.each([
    ["a hog", "a = []\nwhile True: a.append(b'x' * 10**6)"],
    ["one huge request", "a = b'x' * 10**11"],
    ["a brief peak", "a = b'x' * 70 * 2**20"],
    [
      "children that each stay under the limit",
      "import os, time\nfor _ in range(3): os.fork()\na = b'x' * 16 * 2**20\ntime.sleep(60)",
    ],
  ])("stops %s for its memory", async (_, source) => {
    expect((await profile(source)).status).toBe("out-of-memory");
  });

  it("counts the memory that forked processes share once", async () => {
    const source = "import os, time\na = b'x' * 24 * 2**20\nfor _ in range(2): os.fork()\ntime.sleep(0.3)";
    expect((await profile(source)).status).toBe("ok");
  });

  it("refuses most of 500 child processes, and leaves none behind", async () => {
    const source = `import os
made = 0
try:
    for made in range(500):
        if os.fork() == 0:
            os.setsid()
            os.execv("/usr/bin/sleep", ["sleep", "59.125"])
except OSError:
    print(made)`;
    const made = Number(await outputOf(await sandboxWith(), python(source)));
    expect(made).toBeGreaterThan(50);
    expect(made).toBeLessThan(64);
    await vi.waitFor(() => expect(markedProcesses("59.125")).toEqual([]), 10_000);
  });

  it.each([
    ["output", "while True: print('x' * 999)", /wrote more than 1 MB/],
    ["errors", "import sys\nwhile True: sys.stderr.write('x' * 999)", /wrote more than 1 MB/],
    [
      "data",
      "for n in range(99):\n  with open(str(n), 'w') as f: f.write('x' * 900000)",
      /filled its scratch folder of 4 MB/,
    ],
    [
      "empty files",
      "import os, time\nfor n in range(10100): os.mkdir(str(n))\ntime.sleep(60)",
      /10,000 files/,
    ],
  ])("stops endless %s", async (_, source, reason) => {
    expect(await profile(source)).toMatchObject({ status: "failed", reason: expect.stringMatching(reason) });
  });

  it("stops endless output with no profiler too", async () => {
    expect(await sandbox.run(python("while True: print('x' * 999)"), [""])).toMatchObject({
      runs: [{ status: "failed", reason: expect.stringMatching(/wrote more/) }],
    });
  });
});

describe("isolation", () => {
  const attempts = (...statements: string[]) =>
    outputOf(
      sandbox,
      python(
        statements
          .map((each) => `try:\n  ${each}\n  print("done")\nexcept OSError: print("refused")\n`)
          .join(""),
      ),
    ).then((output) => output.trim().split("\n"));

  it("writes nowhere but in a scratch folder that does not last", async () => {
    const outside = mkdtempSync(join(tmpdir(), "ductus-planted-"));
    onTestFinished(() => rmSync(outside, { recursive: true }));
    const planted = join(outside, "planted.txt");
    writeFileSync(planted, "secret", { mode: 0o666 });
    expect(
      await attempts(
        `open("${planted}").read()`,
        `open("${planted}", "w")`,
        `open("${outside}/new.txt", "w")`,
        'open("/new.txt", "w")',
        'open(__file__, "w")',
        'open("kept.txt", "w")',
      ),
    ).toEqual(["refused", "refused", "refused", "refused", "refused", "done"]);
    expect(await attempts('open("kept.txt")')).toEqual(["refused"]);
    expect(readFileSync(planted, "utf8")).toBe("secret");
    expect(existsSync(join(outside, "new.txt"))).toBe(false);
  });

  it("shows no variable of the user's, and gives no privilege", async () => {
    vi.stubEnv("DUCTUS_PLANTED", "secret");
    const seen = await outputOf(
      sandbox,
      python("import os\nprint(os.environ, open('/proc/self/status').read())"),
    );
    vi.unstubAllEnvs();
    expect(seen).not.toContain("secret");
    expect(seen).toMatch(/^Uid:\t65534\t65534/m);
    expect(seen).toMatch(/^CapPrm:\t0+$/m);
    expect(seen).toMatch(/^NoNewPrivs:\t1$/m);
  });

  it("reaches no server, and holds no memory that is not counted", async () => {
    let connections = 0;
    const count = () => connections++;
    const local = `\0ductus-test-${process.pid}`;
    const servers = [createServer(count).listen(0, "127.0.0.1"), createServer(count).listen(local)];
    await Promise.all(servers.map((server) => once(server, "listening")));
    const { port } = servers[0]!.address() as AddressInfo;
    expect(
      await attempts(
        `import socket; socket.socket().connect(("127.0.0.1", ${port}))`,
        "own = socket.socket(socket.AF_UNIX)",
        `own.connect(${JSON.stringify(local)})`,
        "import os; os.memfd_create('hidden')",
      ),
    ).toEqual(["refused", "done", "refused", "refused"]);
    for (const server of servers) server.close();
    expect(connections).toBe(0);
  });

  it("takes no profile from what a program writes, to any descriptor", async () => {
    const source = `import os
forged = b'{"calls":9999.0,"instructions":9999.0,"totalTime":9999.0}\\n' * 3
for path in ["/proc/%d/fd/3" % os.getppid(), "/proc/%d/mem" % os.getppid()]:
    try: os.open(path, os.O_WRONLY)
    except OSError: continue
    raise SystemExit("opened " + path)
for fd in range(20):
    try: os.write(fd, forged)
    except OSError: pass`;
    const { status, features } = await profile(source);
    expect(status).toBe("ok");
    expect(Object.values(features)).not.toContain(9999);
  });

  it("fails a program that kills its profiler", async () => {
    expect((await profile("import os\nos.kill(os.getppid(), 9)")).status).toBe("failed");
  });
});
