import { Command } from "commander";
import { counted } from "../../core/wording.ts";
import type { WorkerOptions } from "../../library/operations/worker.ts";
import { printable } from "../../platform/operation/terminal.ts";
import { size, threadsOption } from "../options.ts";
import { python2Option, pythonOption, seconds } from "../running-options.ts";

const GROUP = "Running programs:";

function log(line: string): void {
  console.error(`${new Date().toISOString().replace(/\.\d+/, "")} ${printable(line)}`);
}

export const workerCommand: Command = new Command("worker")
  .description("lend this machine to commands that are given the same --queue")
  .requiredOption("--queue <url>", "redis://HOST[:PORT], with any password in DUCTUS_QUEUE_PASSWORD")
  .addOption(threadsOption("tasks at once"))
  .option("--json", "once ready, say so in one JSON document")
  .option("-q, --quiet", "keep no log on standard error")
  .optionsGroup(GROUP)
  .option("--allow-run", "also profile clients' programs, in the sandbox")
  .addOption(pythonOption().helpGroup(GROUP))
  .addOption(python2Option().helpGroup(GROUP))
  .option("--time-limit <seconds>", "the most processor time a client may give one run (default: 5)", seconds)
  .option("--memory-limit <size>", "the most memory a client may give one run (default: 512MB)", size)
  .action(async (flags: WorkerOptions & { json?: boolean; quiet?: boolean }) => {
    const { worker } = await import("../../library/operations/worker.ts");
    const { close, ...running } = await worker({ ...flags, log: flags.quiet ? undefined : log });
    const stopped = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
    const { queue, edition, threads, languages } = running;
    const programs = languages.length > 0 ? `runs programs in ${languages.join(", ")}` : "runs no programs";
    console.log(
      flags.json
        ? JSON.stringify(running)
        : `Ready at ${queue} with ${counted(threads, "thread")}: ${edition}. It ${programs}. Ctrl-C stops it.`,
    );
    await stopped;
    await close();
    // A program in the sandbox, or a retry of BullMQ's, would hold the process for a while yet.
    process.exit();
  });
