import { realpathSync } from "node:fs";
import { InputError } from "../core/errors.ts";
import { describeFailure } from "../platform/store/failure.ts";
import { hostNamed, isLoopback } from "./guards/hosts.ts";
import type { ServeInput } from "./serve.declaration.ts";

export type ServerSettings = ServeInput & Required<Pick<ServeInput, "onWarning" | "onFault">>;

export const JSON_BYTES: number = 8 * 2 ** 20;
const TOKEN = /^[\w.~-]{20,200}$/;

function demand(isMet: boolean, cause: string, wayOut: string): void {
  if (!isMet) throw new InputError([cause, wayOut]);
}

function realFolder(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    throw describeFailure(error, `--allow-path ${path}`, "Give a folder that exists.");
  }
}

/** Refuses options that do not go together, and resolves hosts and folders. */
export function settingsFrom(options: ServeInput): ServerSettings {
  const { host, allowedHost, allowPath, token, insightsOnly, allowRun } = options;
  demand(
    isLoopback(host) || allowedHost.length > 0,
    `--host ${host} lets other machines in, so ductus must know the name by which they come.`,
    "Add --allowed-host NAME, or leave out --host.",
  );
  demand(
    token === undefined || TOKEN.test(token),
    "The token is too easy to guess, or does not fit in a link.",
    "Give 20 to 200 letters, digits, dots, dashes and underscores, or leave DUCTUS_TOKEN unset.",
  );

  demand(
    !insightsOnly || !(allowRun || allowPath.length > 0),
    "--insights-only reads no paths and runs no programs.",
    "Leave out --allow-path and --allow-run.",
  );
  return {
    ...options,
    allowedHost: allowedHost.map(hostNamed),
    allowPath: allowPath.map(realFolder),

    onWarning: options.onWarning ?? console.warn,

    onFault: options.onFault ?? console.error,
  };
}
