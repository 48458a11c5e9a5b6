import { getSystemErrorMap } from "node:util";
import { InputError } from "../../core/errors.ts";

/** The operating system's refusals are for the user to mend. Any other error passes unchanged. */
export function describeFailure(error: unknown, what: string, wayOut: string): unknown {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return cause === undefined ? error : new InputError(`${what}: ${cause}.\n${wayOut}`);
}
