import { dirname } from "node:path";
import type { RunLimits } from "../../../core/limits.ts";
import type { Mount } from "./host.ts";

/** Read-only, and holds the job's files. */
export const BOX: string = "/box";
/** The working folder. It lives in memory and ends with the box. */
export const SCRATCH: string = "/tmp";
/**
 * Holds standard output and error, also in memory. It is separate, so that a program can still say that its scratch
 * folder is full.
 */
export const OUTPUT: string = "/output";

/** The descriptors that bubblewrap is started with. The job's files follow them. */
export const Channel = { stdout: 1, stderr: 2, report: 3, info: 4, filter: 5, firstFile: 6 } as const;

/** One command to run in a fresh box. */
export interface BoxJob {
  /** It must begin by writing a line to the report channel; see `runBox`. */
  readonly command: readonly string[];
  /** The files, by their names in `BOX`. */
  readonly files: Readonly<Record<string, string | Uint8Array>>;
  readonly mounts: readonly Mount[];
  readonly variables?: Readonly<Record<string, string>>;
  readonly limits: RunLimits;
}

const MB = 1024 * 1024;
const NOBODY = 65534;
const STACK = 64 * MB;
const OPEN_FILES = 128;

/** The system's programs that set a box up from inside. */
export function helpersNeeded(): string[] {
  return ["prlimit", "sh", ...(isRoot() ? ["setpriv", "unshare"] : [])];
}

function isRoot(): boolean {
  return process.getuid?.() === 0;
}

/**
 * The kernel lets root past the limit on processes, so root becomes nobody: after the mounts are made, as nobody
 * cannot reach an interpreter under /root. The user namespace gives each box a count of processes of its own.
 */
function identity(): { options: string[]; prefix: string[] } {
  if (!isRoot())
    return {
      options: ["--unshare-user", "--disable-userns", "--uid", `${NOBODY}`, "--gid", `${NOBODY}`],
      prefix: [],
    };
  return {
    options: ["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"],
    prefix: [
      "setpriv",
      `--reuid=${NOBODY}`,
      `--regid=${NOBODY}`,
      "--clear-groups",
      "--inh-caps=-all",
      "unshare",
      "--user",
    ],
  };
}

/** The kernel's limits are for one process. Those on time and memory only back up the watch on the whole box. */
function kernelLimits({ seconds, memory, processes, output }: RunLimits): string[] {
  return [
    "prlimit",
    `--cpu=${Math.ceil(seconds) + 1}:${Math.ceil(seconds) + 2}`,
    // Threads' stacks and large arrays are reserved, and mostly never touched.
    `--data=${Math.ceil(2 * memory) + 1024 * MB}`,
    `--stack=${STACK}`,
    `--nproc=${processes}`,
    `--nofile=${OPEN_FILES}`,
    `--fsize=${output + 1}`,
    // At 1, unlike 0, a crash is not piped to the system's collector either.
    "--core=1",
  ];
}

function fileSystem({ mounts, files, limits }: BoxJob): string[] {
  return [
    // This is mounted first, since an interpreter may live under it.
    ["--perms", "1777", "--size", `${limits.disk}`, "--tmpfs", SCRATCH],
    ["--perms", "1777", "--size", `${2 * limits.output + MB}`, "--tmpfs", OUTPUT],
    // Left to itself, bubblewrap would make these for their owner alone.
    ...[...new Set(["/dev", ...mounts.map(({ path }) => dirname(path))])].map((folder) => ["--dir", folder]),
    ...mounts.map(({ path, linkTo }) => (linkTo ? ["--symlink", linkTo, path] : ["--ro-bind", path, path])),
    ...["null", "zero", "urandom", "random"].map((name) => ["--dev-bind", `/dev/${name}`, `/dev/${name}`]),
    ...["stdin", "stdout", "stderr"].map((name, fd) => ["--symlink", `/proc/self/fd/${fd}`, `/dev/${name}`]),
    ["--symlink", "/proc/self/fd", "/dev/fd", "--symlink", SCRATCH, "/dev/shm"],
    ...Object.keys(files).map((name, index) => ["--file", `${Channel.firstFile + index}`, `${BOX}/${name}`]),
    // A writable /proc would let a program change the memory of the process that measures it.
    ["--proc", "/proc", "--remount-ro", "/proc", "--remount-ro", "/", "--chdir", SCRATCH],
  ].flat();
}

export function bubblewrapArguments(job: BoxJob): string[] {
  const { options, prefix } = identity();
  return [
    ...["ipc", "pid", "net", "uts", "cgroup-try"].map((namespace) => `--unshare-${namespace}`),
    ...options,
    ...["--hostname", "sandbox", "--new-session", "--die-with-parent"],
    ...["--info-fd", `${Channel.info}`, "--seccomp", `${Channel.filter}`],
    ...Object.entries(job.variables ?? {}).flatMap(([name, value]) => ["--setenv", name, value]),
    ...fileSystem(job),
    "--",
    ...prefix,
    ...kernelLimits(job.limits),
    ...job.command,
  ];
}
