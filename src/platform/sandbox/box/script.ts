import { quote } from "shell-quote";
import { BOX, Channel, OUTPUT } from "./command.ts";
import { SYSTEM_PATH } from "./host.ts";

/** The end of a program's standard error that is kept, in bytes. */
const ERROR_TAIL = 4000;

/** A job's command from lines of shell, which hold none of a user's text but `quote`d words. */
export function script(...lines: string[]): string[] {
  return ["sh", "-c", [`echo >&${Channel.report} || exit`, `PATH=${SYSTEM_PATH}`, ...lines].join("\n")];
}

/**
 * Lines that run a user's program and leave its exit code in $code. It reads and writes files, so it holds no
 * channel to ductus. With `timer`, GNU time's path, its seconds and peak memory are reported.
 */
export function running(program: readonly string[], timer?: string): string[] {
  const redirected = `exec "$@" <${BOX}/stdin >${OUTPUT}/stdout 2>${OUTPUT}/stderr ${Channel.report}>&-`;
  const command = quote(["sh", "-c", redirected, "sh", ...program]);
  return [
    timer
      ? `${quote([timer, "-f", "used %U %S %M"])} ${command} 2>&${Channel.report}`
      : `${command} 2>/dev/null`,
    "code=$?",
    `cat ${OUTPUT}/stdout`,
    `tail -c ${ERROR_TAIL} ${OUTPUT}/stderr >&2`,
  ];
}
