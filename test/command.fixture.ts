import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import type { ZodType } from "zod";
import {
  attributeResultSchema,
  enrolResultSchema,
  evaluateResultSchema,
  forgetResultSchema,
  trainResultSchema,
  verifyResultSchema,
} from "../src/attribution/operations/results.ts";

const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
/** Under the tests' own limit, so that a hung command never outlives its test. */
const TIME_LIMIT_MS = 100_000;

export interface Outcome {
  readonly status: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Starts the built command in the current folder. */
export function start(...args: string[]): { child: ChildProcess; outcome: Promise<Outcome> } {
  const child = spawn(process.execPath, [MAIN, ...args], { timeout: TIME_LIMIT_MS, killSignal: "SIGKILL" });
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (chunk) => {
    stderr += chunk;
  });
  const outcome = Promise.all([once(child, "close"), text(child.stdout)]).then(
    ([[status, signal], stdout]) => ({ status, signal, stdout, stderr }),
  );
  return { child, outcome };
}

export function ductus(...args: string[]): Promise<Outcome> {
  return start(...args).outcome;
}

/** Holds every call to the contract: exit 0, and one JSON document with just the schema's fields. */
function withJson<Result>(command: string, schema: ZodType<Result>) {
  return async (...args: string[]): Promise<Result & { stderr: string }> => {
    const { status, stdout, stderr } = await ductus(command, ...args, "--json");
    expect(status, stderr).toBe(0);
    const printed = JSON.parse(stdout);
    const result = schema.parse(printed);
    expect(result).toEqual(printed);
    return { ...result, stderr };
  };
}

export const train = withJson("train", trainResultSchema);
export const attribute = withJson("attribute", attributeResultSchema);
export const enrol = withJson("enrol", enrolResultSchema);
export const forget = withJson("forget", forgetResultSchema);
export const verify = withJson("verify", verifyResultSchema);
export const evaluate = withJson("evaluate", evaluateResultSchema);

export function expectRefusal({ status, stdout, stderr }: Outcome, cause: RegExp): void {
  expect(status, stderr).toBe(2);
  expect(stdout).toBe("");
  expect(stderr).toMatch(cause);
  expect(stderr, "the cause, then the way out").toMatch(/^error: .+(\n|\. ).+/m);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(stderr).not.toMatch(/^(Parsing|Calibrating|Training)/m);
}
