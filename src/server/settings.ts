import { realpathSync } from "node:fs";
import { InputError } from "../core/errors.ts";
import { checkOptions } from "../platform/intake/options.ts";
import { checkNumbers } from "../platform/operation/numbers.ts";
import { parseAddress } from "../platform/queue/address.ts";
import { describeFailure } from "../platform/store/failure.ts";
import { hostNamed, isLoopback } from "./guards/hosts.ts";

export interface ServeOptions {
  /** 7411 unless set; 0 picks a free one. */
  readonly port?: number;
  /** The address to listen on; 127.0.0.1 unless set. Any that others can reach needs `allowedHost`. */
  readonly host?: string;
  /** The names by which others reach the server. */
  readonly allowedHost?: readonly string[];
  /** The folder that keeps everything; `ductus-workspace` unless set. */
  readonly workspace?: string;
  /** Random unless set. With `insightsOnly` the link's token is derived from it, and does not reveal it. */
  readonly token?: string;
  /** Offers the Insights page and nothing else. */
  readonly insightsOnly?: boolean;
  /** Solutions that Insights compares with. Their names and code are shown to nobody. */
  readonly reference?: readonly string[];
  /** The tasks of `reference` that only its paths tell, for Insights to list. */
  readonly task?: readonly string[];
  /** A saved recommender, for Insights. */
  readonly recommender?: string;
  /** Models saved by `study`. Insights says which group of each a program resembles. */
  readonly study?: readonly string[];
  /** Folders of this machine whose files a request may name. */
  readonly allowPath?: readonly string[];
  /** Lets a request run programs, in the sandbox. */
  readonly allowRun?: boolean;
  /** The pretrained encoders that a request may name. */
  readonly allowEncoder?: readonly string[];
  /** Bytes in one upload; 2 GB unless set. */
  readonly maxUpload?: number;
  /** Bytes in one source file; 5 MB unless set. */
  readonly maxFileSize?: number;
  /** Requests a second from one address; 250 unless set. */
  readonly rateLimit?: number;
  /** For each job; all cores unless set. */
  readonly threads?: number;
  /** How far jobs give way to other work, from 0 to 19; 19 unless set. */
  readonly nice?: number;
  /** A `redis://` address, to which jobs hand their work. */
  readonly queue?: string;
  /** Told of what is amiss in `reference`. Warnings go to standard error unless set. */
  readonly onWarning?: (warning: string) => void;
  /** Told of faults in ductus, which a client hears of only in outline. They go to standard error unless set. */
  readonly onFault?: (fault: unknown) => void;
}

type Unset = "maxFileSize" | "recommender" | "token" | "threads" | "queue";
export type Settings = Required<Omit<ServeOptions, Unset>> & Pick<ServeOptions, Unset>;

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

export function settle(options: ServeOptions): Settings {
  const { port = 7411, host = "127.0.0.1", allowedHost = [], allowPath = [], token } = options;
  const { nice = 19, maxUpload = 2 ** 31, rateLimit = 250, insightsOnly = false, allowRun = false } = options;
  if (options.queue !== undefined) parseAddress(options.queue);
  checkOptions({ maxFileSize: options.maxFileSize });
  checkNumbers({ threads: options.threads });
  demand(
    Number.isInteger(port) && port >= 0 && port < 2 ** 16,
    `--port: ${port} is out of range.`,
    "Give a whole number up to 65535, or 0 for any free port.",
  );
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
  demand(maxUpload >= 1, `--max-upload: ${maxUpload} is not a size.`, "Give a size above zero.");
  demand(
    Number.isInteger(nice) && nice >= 0 && nice <= 19,
    `--nice: ${nice} is out of range.`,
    "Give 0 to 19.",
  );
  demand(rateLimit >= 1, `--rate-limit: ${rateLimit} would let nothing in.`, "Give 1 or more.");
  demand(
    !insightsOnly || !(allowRun || allowPath.length > 0),
    "--insights-only reads no paths and runs no programs.",
    "Leave out --allow-path and --allow-run.",
  );
  return {
    ...{ port, host, nice, token, maxUpload, rateLimit, insightsOnly, allowRun },
    allowedHost: allowedHost.map(hostNamed),
    allowPath: allowPath.map(realFolder),
    allowEncoder: options.allowEncoder ?? [],
    workspace: options.workspace ?? "ductus-workspace",
    maxFileSize: options.maxFileSize,
    reference: options.reference ?? [],
    task: options.task ?? [],
    recommender: options.recommender,
    study: options.study ?? [],
    onWarning: options.onWarning ?? console.warn,
    threads: options.threads,
    queue: options.queue,
    onFault: options.onFault ?? console.error,
  };
}
