import { resolve } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { compiledFeatures, instructionFeatures } from "../../../core/running.ts";
import { enter } from "../../intake/files.fixture.ts";
import { outputOf, sandboxWith } from "../sandbox.fixture.ts";
import type { Sandbox } from "../sandbox.ts";
import { instructionMix } from "./instructions.ts";
import { javaNames } from "./java.ts";

const open = () => sandboxWith({ limits: { memory: 128 * 1024 * 1024 } });
const c = (source: string) => ({ language: "c", source });

describe("C", { tags: ["sandbox", "gcc"] }, () => {
  let sandbox: Sandbox;
  beforeAll(async () => {
    sandbox = await open();
  });

  it("counts calls and measures memory", async () => {
    const source = `#include <stdio.h>
#include <string.h>
char room[20 << 20];
int f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }
int main(void) { int n; scanf("%d", &n); memset(room, 1, sizeof room); printf("%d", f(n)); }`;
    const { features } = await sandbox.profile(c(source), "10");
    expect(Object.keys(features).sort()).toEqual([...compiledFeatures].sort());
    // The n-th Fibonacci number takes 2·F(n + 1) − 1 calls.
    expect(features).toMatchObject({
      calls: 2 * 89 - 1 + 1,
      functionsCalledOnce: 1,
      functionsCalled100OrMore: 1,
    });
    expect(features.totalMemory! / 1024).toBeGreaterThan(20);
    expect(features.totalMemory! / 1024).toBeLessThan(25);
    expect(await sandbox.run(c(source), ["10", "11"])).toMatchObject({
      runs: [{ stdout: "55" }, { stdout: "89" }],
    });
  });

  it.each([
    ["a crash", "int main(void) { return *(volatile int *)0; }", "failed", /SIGSEGV/],
    [
      "endless output",
      '#include <stdio.h>\nint main(void) { for (;;) printf("%999d", 1); }',
      "failed",
      /wrote more/,
    ],
    [
      "a hog",
      "#include <stdlib.h>\nint main(void) { for (;;) *(char *)malloc(4000) = 1; }",
      "out-of-memory",
      /128 MB/,
    ],
  ])("keeps the instructions after %s", async (_, source, status, reason) => {
    const result = await sandbox.profile(c(source), "");
    expect(result).toMatchObject({ status, reason: expect.stringMatching(reason) });
    expect(Object.keys(result.features).sort()).toEqual([...instructionFeatures].sort());
  });

  it("cannot include a file of the host's", async () => {
    enter({ "planted.h": "int main(void) {}" });
    expect(await sandbox.run(c(`#include "${resolve("planted.h")}"`), [])).toMatchObject({
      compiled: false,
      reason: expect.stringMatching(/No such file/),
    });
  });

  it("stops a compiler that is made to write gigabytes", async () => {
    expect(await sandbox.run(c("char a[1 << 30] = {1}; int main(void) {}"), [])).toMatchObject({
      compiled: false,
      reason: expect.stringMatching(/wrote more than 32 MB/),
    });
  });
});

it("runs C++", { tags: ["sandbox", "gcc"] }, async () => {
  const source =
    '#include <cstdio>\ntemplate <class T> T one() { return 1; }\nint main() { std::printf("%d", one<int>()); }';
  expect(await outputOf(await open(), { language: "cpp", source })).toBe("1");
});

it("profiles Java", { tags: ["sandbox", "java"] }, async () => {
  const source =
    "package a.b;\npublic class Sum { public static void main(String[] a) { System.out.println(a.length + 1); } }";
  const sandbox = await open();
  // With the constructor's aload, invokespecial and return.
  expect(await sandbox.profile({ language: "java", source }, "")).toMatchObject({
    status: "ok",
    features: {
      instructions: 10,
      callInstructions: 2,
      arithmeticInstructions: 1,
      totalMemory: expect.any(Number),
    },
  });
});

it.each([
  ["class A { public static void main(String[] a) {} }", "Main.java", "A"],
  ['// public class X {\nclass B { String s = "}"; } public final class A { void main() {} }', "A.java", "A"],
  [
    "package p.q; public class A { public static class B { static void main(String[] a) {} } }",
    "A.java",
    "p.q.A$B",
  ],
  [
    "class B { static void main(String[] a) {} } public class A { static void main(String[] a) {} }",
    "A.java",
    "A",
  ],
])("finds Java's names in %j", (source, file, main) => {
  expect(javaNames(source)).toEqual({ file, main });
});

it("sorts the instructions of x86-64, ARM64 and the JVM", () => {
  const mnemonics =
    "mov ldr iload_1 getstatic | imul madd ladd iinc | jne b.eq if_icmpge | call bl invokevirtual | ret";
  const listing = mnemonics.match(/[\w.]+/g)!.map((name, at) => `  ${at.toString(16)}:\t${name} x`);
  expect(
    instructionMix(["main.o:  file format elf64", "0000 <main>:", "   default: 36", ...listing]),
  ).toEqual({
    instructions: 15,
    moveInstructions: 4,
    arithmeticInstructions: 4,
    branchInstructions: 3,
    callInstructions: 3,
  });
});
