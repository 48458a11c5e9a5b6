import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { indicesByValue, range } from "../src/core/lists.ts";
import { quantile, wilsonInterval } from "../src/core/statistics.ts";
import { grouped, percent } from "../src/core/wording.ts";
import { Sandbox } from "../src/platform/sandbox/sandbox.ts";
import type { ProfileResult } from "../src/research/operations/profile/profile.declaration.ts";
import type { Benchmark } from "./corpora.ts";
import { ductus } from "./measure.ts";

const CAUSES_SHOWN = 8;
const TRIVIAL = "print(sum(range(int(input()))))\n";
const PAIRS = 60;

function causeOf({ status, reason = "" }: ProfileResult["results"][number]): string {
  if (status !== "failed") return status;
  return (
    /^(did not compile|\w+Error|was ended by \w+|ended with exit code|wrote more)/.exec(reason)?.[0] ??
    "other"
  );
}

/** The first run fills an empty cache of the benchmark's own, and the second reads it. */
export const sandbox: Benchmark = async function* (corpora) {
  process.env.XDG_CACHE_HOME = corpora.scratchPath("cache");
  yield [
    "Corpus",
    "Programs",
    "Profiled",
    "95% interval",
    "Time",
    "Again, from the cache",
    "Why the others were not",
  ];
  for (const name of ["gcj2016-python", "cpack"]) {
    const args = ["profile", corpora.path(name), "--inputs", corpora.path(`${name}-inputs`)];
    const { result, seconds } = ductus<ProfileResult>(...args);
    const programs = corpora.records(name).length;
    const failures = result.results.filter(({ status }) => status !== "ok");
    const share = (result.results.length - failures.length) / programs;
    const causes = [...indicesByValue(failures.map(causeOf))].sort(([, a], [, b]) => b.length - a.length);
    const others = causes.slice(CAUSES_SHOWN).flatMap(([, each]) => each).length;
    yield [
      `\`${name}\``,
      grouped(programs),
      percent(share),
      wilsonInterval(share, programs, 1.96)
        .map((end) => percent(end))
        .join(" to "),
      `${seconds.toFixed(0)} s`,
      `${ductus(...args).seconds.toFixed(1)} s`,
      [
        ...causes.slice(0, CAUSES_SHOWN).map(([cause, each]) => `${cause} ${each.length}`),
        ...(others > 0 ? [`rarer causes ${others}`] : []),
      ].join(", "),
    ];
  }
};

async function milliseconds(work: () => Promise<boolean>): Promise<number> {
  const started = performance.now();
  if (!(await work())) throw new Error("The trivial program failed.");
  return performance.now() - started;
}

/** The same interpreter and profiler on the same program, in a box and bare by turns, both started from Node. */
export const sandboxOverhead: Benchmark = async function* (corpora) {
  const boxes = await Sandbox.open();
  const { name, path } = await boxes.toolchain("python");
  const files = ["main.py", "stdin", "stdout", "stderr"].map((file) => corpora.scratchPath(file));
  writeFileSync(files[0]!, TRIVIAL);
  writeFileSync(files[1]!, "10\n");
  const runBare = async (): Promise<boolean> => {
    const child = spawn(path, ["-s", "-B", "src/platform/sandbox/profiler.py", ...files], {
      env: {},
      stdio: ["ignore", "pipe", "pipe", "pipe"],
    });
    return (await once(child, "close"))[0] === 0;
  };
  const runBoxed = async (): Promise<boolean> =>
    (await boxes.profile({ language: "python", source: TRIVIAL }, "10\n")).status === "ok";
  const pairs: { bare: number; boxed: number }[] = [];
  for (const _ of range(PAIRS))
    pairs.push({ bare: await milliseconds(runBare), boxed: await milliseconds(runBoxed) });
  const median = (side: "bare" | "boxed"): number =>
    quantile(
      pairs.map((pair) => pair[side]),
      0.5,
    );
  yield ["Interpreter", "Profiler, bare", "In the sandbox", "Ratio"];
  yield [
    name,
    `${median("bare").toFixed(1)} ms`,
    `${median("boxed").toFixed(1)} ms`,
    `${(median("boxed") / median("bare")).toFixed(2)}×`,
  ];
};
