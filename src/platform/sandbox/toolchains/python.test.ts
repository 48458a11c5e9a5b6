/** @module-tag sandbox */

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { pythonFeatures } from "../../../core/running.ts";
import { enter } from "../../intake/files.fixture.ts";
import { mountsWith } from "../box/host.ts";
import { outputOf, PYTHON, sandboxWith } from "../sandbox.fixture.ts";
import type { Sandbox } from "../sandbox.ts";

let sandbox: Sandbox;
beforeAll(async () => {
  sandbox = await sandboxWith();
});

const python = (source: string) => ({ language: "python", source });
const profile = (source: string, stdin = "") => sandbox.profile(python(source), stdin);
const F = "def f(): pass\n";
const CALLS = `${F}def g(): pass\nfor _ in range(10): f()\nfor _ in range(99): g()\nfor n in range(100): abs(n)\n`;

describe("a Python profile", () => {
  it("has the 18 features, and counts no call of the profiler's", async () => {
    const { status, features, environment } = await profile(CALLS);
    expect(status).toBe("ok");
    expect(environment).toMatch(/^CPython 3\.\d+\.\d+ on ./);
    expect(Object.keys(features)).toEqual(pythonFeatures);
    expect(pythonFeatures).toHaveLength(18);
    // The module is called once.
    expect(features).toMatchObject({
      calls: 1 + 10 + 99 + 100,
      functionsCalledOnce: 1,
      functionsCalled10To49: 1,
      functionsCalled50To99: 1,
      functionsCalled100OrMore: 1,
    });
    expect(features.moduleTime).toBeLessThanOrEqual(features.totalTime!);
  });

  it("counts stores by slot, and instructions as dis does", async () => {
    const source = `${"a = 1\n".repeat(41)}${"b = 1\n".repeat(10)}def f():\n${"  a = 2\n".repeat(11)}${"  c = [1]\n".repeat(21)}`;
    const count = `import dis, sys
m = compile(sys.stdin.read(), "m", "exec")
print(sum(len(list(dis.get_instructions(c))) for c in [m] + [c for c in m.co_consts if hasattr(c, "co_code")]))`;
    expect((await profile(source)).features).toMatchObject({
      slots: 5,
      mostStores: 41,
      fewestStores: 1,
      meanStores: (41 + 10 + 1 + 11 + 21) / 5,
      slotsUnder10Stores: 1,
      slotsOver10Stores: 3,
      slotsOver20Stores: 2,
      slotsOver40Stores: 1,
      instructions: Number(await outputOf(sandbox, python(count), source)),
    });
  });

  it("measures the peak of memory, and the mean that functions hold", async () => {
    const { features } = await profile("def f():\n  a = b'x' * 1024 * int(input())\nf()\n", "4000\n");
    expect(features.totalMemory! / 4000).toBeCloseTo(1, 1);
    // Held by one of the two: f and the module.
    expect(features.functionMemory! / 2000).toBeCloseTo(1, 1);
  });

  it.each([
    ["sys.exit", "import sys\nfor _ in range(70): f()\nsys.exit(0)"],
    ["os._exit", "import os\nfor _ in range(70): f()\nos._exit(0)"],
    ["atexit", "import atexit\natexit.register(lambda: [f() for _ in range(70)])"],
    ["a closed output", "import sys\nfor _ in range(70): f()\nsys.stdout.close()"],
    [
      "a thread that outlasts the main one",
      "import threading, time\ndef g():\n  time.sleep(0.05)\n  for _ in range(70): f()\nthreading.Thread(target=g).start()",
    ],
    [
      "deep recursion",
      "import sys, threading\nsys.setrecursionlimit(10**6)\ndef g(n): return n and g(n - 1)\nt = threading.Thread(target=lambda: (g(50000), [f() for _ in range(70)]))\nt.start()\nt.join()",
    ],
  ])("survives %s", async (_, source) => {
    expect(await profile(F + source)).toMatchObject({ status: "ok", features: { functionsCalled50To99: 1 } });
  });

  it.each([
    ["1 / 0", "ZeroDivisionError: division by zero", 9],
    ["raise SystemExit(3)", "ended with exit code 3", 9],
    ["def f(): f()\nf()", "RecursionError", 9],
    ["import os\nos.abort()", "was ended by SIGABRT", 9],
    ["x = = 1", "did not compile: SyntaxError", 0],
  ])("says why %j failed", async (source, reason, featureCount) => {
    const result = await profile(source);
    expect(result).toMatchObject({ status: "failed", reason: expect.stringContaining(reason) });
    expect(Object.keys(result.features)).toHaveLength(featureCount);
  });
});

describe("running Python plainly", () => {
  it("gives each input's output, whatever encoding the source once had", async () => {
    const source =
      "# coding: ascii\nopen('/dev/stdout', 'w').write('é%d' % (6 // int(open('/dev/stdin').read())))";
    expect(await sandbox.run(python(source), ["2", "0"])).toMatchObject({
      compiled: true,
      runs: [{ status: "ok", stdout: "é3" }, { status: "failed" }],
    });
  });

  it("only compiles when there is no input", async () => {
    expect(await sandbox.run(python("1 / 0"), [])).toEqual({ compiled: true, runs: [] });
    expect(await sandbox.run(python("def"), [])).toMatchObject({ compiled: false });
  });
});

describe("interpreters", () => {
  it("shows a virtual environment's packages and nothing of the project around it", async () => {
    enter({ "notes.txt": "secret", "os.py": "raise SystemExit('run outside the sandbox')" });
    execFileSync(PYTHON, ["-I", "-m", "venv", "--without-pip", "."]);
    const install = "import site; open(site.getsitepackages()[0] + '/mine.py', 'w').write('x = 7')";
    execFileSync("bin/python", ["-I", "-c", install]);
    const source = `import mine, os\nprint(mine.x, os.path.exists("${resolve("notes.txt")}"))`;
    expect(await outputOf(await sandboxWith({ python: "bin/python" }), python(source))).toBe("7 False\n");
  });

  it("never shows the home folder", () => {
    expect(() => mountsWith([{ path: process.env.HOME! }])).toThrow(/holds your home folder/);
  });

  it("names one that is missing or is not Python", async () => {
    expect(await (await sandboxWith({ python: "/no/python" })).obstacle("python")).toMatch(
      /no program.*--python/,
    );
    expect(await (await sandboxWith({ python2: "true" })).obstacle("python")).toMatch(
      /not answer as Python.*--python2/,
    );
  });

  it("uses Python 2 for the programs that need it", { tags: ["python2"] }, async () => {
    const both = await sandboxWith({ python2: process.env.DUCTUS_PYTHON2 });
    const old = await both.profile(python(CALLS.replace("range(10)", "xrange(10)")), "");
    expect(old).toMatchObject({
      environment: expect.stringContaining("CPython 2."),
      features: { calls: 212, slots: 4 },
    });
    expect(await outputOf(both, python("print 1 / 2"))).toBe("0\n");
    expect(await outputOf(both, python("print(1 / 2)"))).toBe("0.5\n");
    expect(await outputOf(both, python("#!/usr/bin/python2\nprint(1 / 2)"))).toBe("0\n");
  });
});
