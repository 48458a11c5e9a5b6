import { accessSync, constants, existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { InputError } from "../../../core/errors.ts";
import { homeFolder } from "../../store/cache.ts";

/** The PATH of the scripts that run in a box. */
export const SYSTEM_PATH: string = "/usr/bin:/bin";

/** A path of the host that a box sees, read-only and under the same name; or a link to one. */
export interface Mount {
  readonly path: string;
  readonly linkTo?: string;
}

/** Relative entries of the PATH are passed over: the working folder may be a student's. */
export function findProgram(name: string, path: string = process.env.PATH ?? ""): string | undefined {
  return path
    .split(delimiter)
    .filter(isAbsolute)
    .map((folder) => join(folder, name))
    .find(isProgram);
}

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.replace(/\/?$/, "/"));
}

/** Programs and libraries. The rest of /usr and /etc can hold an administrator's sources and settings. */
function systemMounts(): Mount[] {
  const merged = ["/bin", "/lib", "/lib64", "/usr/lib64"].filter(existsSync);
  return [
    ...["/usr/bin", "/usr/lib", "/usr/local/lib", "/etc/alternatives", "/etc/ld.so.cache"].map((path) => ({
      path,
    })),
    ...merged.map((path) =>
      lstatSync(path).isSymbolicLink() ? { path, linkTo: readlinkSync(path) } : { path },
    ),
  ];
}

/** The system's mounts and those of `wanted` that exist and add something. */
export function mountsWith(wanted: readonly Mount[]): Mount[] {
  const home = homeFolder();
  const mounts: Mount[] = [];
  for (const mount of [...systemMounts(), ...wanted]) {
    if (!existsSync(mount.path) || mounts.some(({ path }) => isWithin(mount.path, path))) continue;
    if (home && !mount.linkTo && isWithin(home, realpathSync(mount.path))) {
      throw new InputError(
        `${mount.path} holds your home folder, which a program may not see.\nName an interpreter that has a folder of its own.`,
      );
    }
    mounts.push(mount);
  }
  return mounts;
}
