import { type ChildProcess, spawn } from "node:child_process";
import { Console } from "node:console";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, vi } from "vitest";
import type { ZodType } from "zod";
import { attributeResultSchema } from "../src/attribution/operations/attribute.declaration.ts";
import { enrolResultSchema } from "../src/attribution/operations/enrol.declaration.ts";
import { forgetResultSchema } from "../src/attribution/operations/forget.declaration.ts";
import { trainResultSchema } from "../src/attribution/operations/train.declaration.ts";
import { verifyResultSchema } from "../src/attribution/operations/verify.declaration.ts";
import { exitCodeOf, programFor } from "../src/cli/program.ts";
import { evaluateResultSchema } from "../src/research/operations/evaluate/evaluate.declaration.ts";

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

/** Runs the built command in a process of its own. */
export function spawned(...args: string[]): Promise<Outcome> {
  return start(...args).outcome;
}

async function runHere(args: string[]): Promise<Outcome> {
  const printed = { stdout: "", stderr: "" };
  const spies = (["stdout", "stderr"] as const).map((stream) =>
    vi.spyOn(process[stream], "write").mockImplementation((chunk) => {
      printed[stream] += chunk;
      return true;
    }),
  );
  vi.stubGlobal("console", new Console(process.stdout, process.stderr));
  try {
    const program = await programFor(args);
    const status = await program
      .parseAsync(args, { from: "user" })
      .then(() => Number(process.exitCode ?? 0), exitCodeOf);
    return { status, signal: null, ...printed };
  } finally {
    process.exitCode = undefined;
    vi.unstubAllGlobals();
    for (const spy of spies) spy.mockRestore();
  }
}

let latest: Promise<unknown> = Promise.resolve();

/** Runs a command in this process, in the current folder. Commands take turns, since they share its streams. */
export function ductus(...args: string[]): Promise<Outcome> {
  const outcome = latest.then(() => runHere(args));
  latest = outcome;
  return outcome;
}

/** Holds every call to the contract: exit 0, and one JSON document with just the schema's fields. */
export function withJson<Result>(command: string, schema: ZodType<Result>, run = ductus) {
  return async (...args: string[]): Promise<Result & { stderr: string }> => {
    const { status, stdout, stderr } = await run(command, ...args, "--json");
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
