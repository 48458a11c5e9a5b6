import { readFile } from "node:fs/promises";
import { quote } from "shell-quote";
import { InputError } from "../../../core/errors.ts";
import { runLimits } from "../../../core/limits.ts";
import { pythonBytecodeFeatures, pythonRunFeatures } from "../../../core/running.ts";
import { locate } from "../../threads/host.ts";
import { BOX, OUTPUT } from "../box/command.ts";
import { script } from "../box/script.ts";
import { atLimit, outcomeOf } from "../outcome.ts";
import { findInterpreter } from "./interpreter.ts";
import {
  compileLimits,
  compileOutcome,
  environmentOf,
  runPlainly,
  type Toolchain,
  type ToolchainContext,
} from "./toolchain.ts";

const MAIN = `${BOX}/main.py`;
const COMPILE = `compile(open("${MAIN}", "rb").read(), "${MAIN}", "exec")`;

const variables = {
  // The same order of sets each time.
  PYTHONHASHSEED: "0",
  PYTHONIOENCODING: "utf-8",
  // Python 2 fails to start if it has to look for a home folder.
  PYTHONUSERBASE: BOX,
  // numpy starts a thread for each core.
  OMP_NUM_THREADS: "1",
};

/** The source was decoded when it was read, so what it says of its encoding no longer holds. */
function inUtf8(source: string): string {
  return `\uFEFF${source.replace(/^(?:.*\n?){1,2}/, (top) => top.replace(/^([ \t\f]*#.*?coding)[:=]/gm, "$1 "))}`;
}

/** All of `names` from a reported line, or nothing unless each is a size or count. */
function featuresIn(line: string | undefined, names: readonly string[]): Record<string, number> | undefined {
  const entries = names.map(
    (name) => [name, Number(new RegExp(`"${name}":(\\d{1,15}\\.\\d+)`).exec(line ?? "")?.[1])] as const,
  );
  return entries.some(([, value]) => Number.isNaN(value)) ? undefined : Object.fromEntries(entries);
}

export async function openPython(context: ToolchainContext, given: string, flag: string): Promise<Toolchain> {
  const { box, limits } = context;
  const { name, path, mounts, changes } = await findInterpreter(given, flag);
  const profiler = await readFile(locate("#profiler"), "utf8");
  const python = [path, "-s", "-B"];
  const environment = environmentOf(name);

  const check = script(quote([...python, "-c", "import cProfile, mmap, resource"]));
  const checked = outcomeOf(
    await box({ command: check, files: {}, mounts, variables, limits: runLimits }),
    runLimits,
  );
  if (checked.status !== "ok") {
    throw new InputError([
      `${path} does not work in the sandbox: ${checked.reason}.`,
      `Its files must be readable by all, with its libraries in its own lib folder or the system's. Name another with ${flag}.`,
    ]);
  }
  return {
    name,
    path,
    environment,
    fingerprint: JSON.stringify([environment, path, changes, profiler]),
    async profile(source, stdin) {
      const result = await box({
        command: [
          ...python,
          `${BOX}/ductus-profiler.py`,
          MAIN,
          `${BOX}/stdin`,
          `${OUTPUT}/stdout`,
          `${OUTPUT}/stderr`,
        ],
        files: { "ductus-profiler.py": profiler, "main.py": inUtf8(source), stdin },
        mounts,
        variables,
        limits,
      });
      const outcome = outcomeOf(result, limits);
      const bytecode = featuresIn(result.report[0], pythonBytecodeFeatures);
      if (!bytecode) {
        const reason = result.fault ? outcome.reason : `did not compile: ${outcome.reason}`;
        return { ...outcome, reason, environment, features: {} };
      }
      if (outcome.status !== "ok") return { ...outcome, environment, features: bytecode };
      // It may have ended between two looks of the watch.
      if (1024 * (featuresIn(result.report[1], ["resident"])?.resident ?? 0) > limits.memory)
        return { ...atLimit("memory", limits), environment, features: bytecode };
      const measured = featuresIn(result.report[1], pythonRunFeatures);
      return measured
        ? { ...outcome, environment, features: { ...measured, ...bytecode } }
        : {
            status: "failed",
            reason: "ended in a way that left no profile",
            environment,
            features: bytecode,
          };
    },
    async run(source, stdins) {
      const job = { files: { "main.py": inUtf8(source) }, mounts, variables };
      const command = script(quote([...python, "-c", COMPILE]));
      const { reason } = compileOutcome(await box({ ...job, command, limits: compileLimits }));
      if (reason !== undefined) return { compiled: false, reason };
      return runPlainly(context, job, { setUp: [], program: [...python, MAIN] }, stdins);
    },
  };
}
