import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import type { Program } from "../../core/running.ts";
import { Sandbox, type SandboxSettings } from "./sandbox.ts";

/** The system's own starts faster than a version manager's shim. */
export const PYTHON = existsSync("/usr/bin/python3") ? "/usr/bin/python3" : "python3";

export function sandboxWith(settings: SandboxSettings = {}) {
  return Sandbox.open({ python: PYTHON, ...settings });
}

export async function outputOf(sandbox: Sandbox, program: Program, stdin = "") {
  const result = await sandbox.run(program, [stdin]);
  expect(result).toMatchObject({ compiled: true, runs: [{ status: "ok" }] });
  return result.compiled ? result.runs[0]!.stdout : "";
}

/** The processes that a test's program started as `sleep SECONDS`. */
export function markedProcesses(seconds: string) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8") === `sleep\0${seconds}\0`;
    } catch {
      return false;
    }
  });
}
