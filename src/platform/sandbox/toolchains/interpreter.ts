import { execFile } from "node:child_process";
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { promisify } from "node:util";
import { InputError } from "../../../core/errors.ts";
import { findProgram, isProgram, type Mount, mountsWith } from "../box/host.ts";

export interface Interpreter {
  readonly name: string;
  readonly path: string;
  readonly mounts: readonly Mount[];
  /** When it and its folders of packages last changed. */
  readonly changes: readonly (number | undefined)[];
}

/** It imports nothing: the working folder is on the path, and may hold a student's "os.py". */
const QUESTION = `import sys
names = "prefix", "exec_prefix", "base_prefix", "real_prefix"
kind = sys.implementation.name if hasattr(sys, "implementation") else sys.subversion[0].lower()
sys.stdout.write("\\n".join(["", "ductus", kind + " %d.%d.%d" % sys.version_info[:3], sys.executable,
    "\\0".join([getattr(sys, name, sys.prefix) for name in names]), "\\0".join(sys.path[1:])]))`;

/**
 * Asks the user's interpreter where it lives, since what is on the PATH may be a shim. This is the one thing that
 * runs outside a box, and no program has a part in it.
 */
export async function findInterpreter(given: string, flag: string): Promise<Interpreter> {
  const wayOut = `Install Python, or give the path of an interpreter with ${flag}.`;
  const start = given.includes("/") ? resolve(given) : findProgram(given);
  if (!start || !isProgram(start)) throw new InputError([`There is no program "${given}".`, wayOut]);
  const asking = promisify(execFile)(start, ["-E", "-s", "-B", "-c", QUESTION], {
    // Python 2 fails to start for a user who has no home folder.
    env: { HOME: "/", ...process.env },
    timeout: 30_000,
  });
  asking.child.stdin?.end();
  const { stdout, stderr = "" } = await asking.catch((error: { stderr?: string }) => ({
    ...error,
    stdout: "",
  }));
  const [name, path, prefixes, packages] = stdout.split("\nductus\n")[1]?.split("\n") ?? [];
  if (!name || !path || !isAbsolute(path) || !prefixes || !packages) {
    const said = stderr.trim().split("\n")[0];
    throw new InputError([`${start} does not answer as Python does${said ? `: ${said}` : ""}.`, wayOut]);
  }
  const real = realpathSync(path);
  // Never a whole prefix, which may be a home or a project folder.
  const folders = [...prefixes.split("\0"), dirname(dirname(real))].flatMap((prefix) =>
    ["lib", "lib64", "pyvenv.cfg"].map((part) => ({ path: join(prefix, part) })),
  );
  return {
    name: name.replace("cpython", "CPython").replace("pypy", "PyPy"),
    path,
    mounts: mountsWith([...folders, { path: real }, { path, linkTo: real }]),
    changes: [real, ...packages.split("\0")].map((each) =>
      existsSync(each) ? statSync(each).mtimeMs : undefined,
    ),
  };
}
