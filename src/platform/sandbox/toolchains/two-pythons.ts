import type { ProgramRuns } from "../../../core/running.ts";
import type { Profiled, Toolchain } from "./toolchain.ts";

/** How far a program got: 0 did not compile, 1 failed, 2 ran (if only up to a limit). */
function reachOfProfile({ status, features }: Profiled): number {
  return status !== "failed" ? 2 : Math.min(1, Object.keys(features).length);
}

function reachOfRuns(result: ProgramRuns): number {
  if (!result.compiled) return 0;
  return result.runs.length > 0 && result.runs.every(({ status }) => status === "failed") ? 1 : 2;
}

/** Tries Python 3 first, unless the shebang says 2. A program that fails is tried with the other, and the better try counts. */
export function eitherPython(three: Toolchain, two: Toolchain): Toolchain {
  async function better<T>(
    source: string,
    attempt: (python: Toolchain) => Promise<T>,
    reach: (result: T) => number,
  ): Promise<T> {
    const [likely, other] = /^#!.*(python|pypy)2/.test(source) ? [two, three] : [three, two];
    const first = await attempt(likely);
    if (reach(first) === 2) return first;
    const second = await attempt(other);
    return reach(second) > reach(first) ? second : first;
  }
  return {
    ...three,
    environment: `${three.environment}, or ${two.name}`,
    fingerprint: three.fingerprint + two.fingerprint,
    async profile(source, stdin) {
      let transient: true | undefined;
      const attempt = async (python: Toolchain): Promise<Profiled> => {
        const profiled = await python.profile(source, stdin);
        transient ??= profiled.transient;
        return profiled;
      };
      return { ...(await better(source, attempt, reachOfProfile)), transient };
    },
    run: (source, stdins) => better(source, (python) => python.run(source, stdins), reachOfRuns),
  };
}
