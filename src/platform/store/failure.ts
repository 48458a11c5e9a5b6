import { getSystemErrorMap } from "node:util";
import { InputError } from "../../core/errors.ts";

/** Turns an error of the operating system into an `InputError`. Any other error is returned unchanged. */
export function describeFailure(error: unknown, what: string, wayOut: string): unknown {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return cause === undefined ? error : new InputError(`${what}: ${cause}.\n${wayOut}`);
}
