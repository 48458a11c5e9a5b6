import { InputError } from "../../../core/errors.ts";
import { runLimits } from "../../../core/limits.ts";
import { helpersNeeded } from "./command.ts";
import { findProgram, mountsWith, SYSTEM_PATH } from "./host.ts";
import { type RunBox, runBox } from "./run-box.ts";
import { script } from "./script.ts";
import { syscallFilter } from "./syscall-filter.ts";

const USE_LINUX = "Use Linux on x86-64 or ARM64: WSL 2 or a virtual machine will do.";
const INSTALL =
  'Install bubblewrap 0.8 or later and util-linux, as with "apt install bubblewrap util-linux".';
const ALLOW_NAMESPACES =
  "It needs Linux 5.14 or later with user namespaces allowed, which containers and AppArmor often forbid: see docs/reference/sandbox.md.";

function refusal(cause: string, wayOut: string): InputError {
  return new InputError([`There is no working sandbox, so no program is run: ${cause}.`, wayOut]);
}

/** Makes a box to see that it can be done. There is no other way to run a program. */
export async function openBoxes(): Promise<RunBox> {
  const filter = syscallFilter();
  if (process.platform !== "linux" || !filter)
    throw refusal(`this is ${process.platform} on ${process.arch}`, USE_LINUX);
  const path = findProgram("bwrap");
  if (!path) throw refusal("bubblewrap (bwrap) is not on the PATH", INSTALL);
  const missing = helpersNeeded().find((name) => !findProgram(name, SYSTEM_PATH));
  if (missing) throw refusal(`${missing} is not in /usr/bin`, INSTALL);

  const run: RunBox = (job) => runBox({ path, filter }, job);
  const { exitCode, fault, stderr } = await run({
    command: script("(exit 0)"),
    files: {},
    mounts: mountsWith([]),
    limits: runLimits,
  });
  if (exitCode === 0 && fault === undefined) return run;
  const cause = (fault ?? stderr.trim()).replace(/\.$/, "");
  throw refusal(cause, /unknown option/i.test(cause) ? INSTALL : ALLOW_NAMESPACES);
}
