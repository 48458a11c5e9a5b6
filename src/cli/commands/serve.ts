import { once } from "node:events";
import { Command } from "commander";
import { printable } from "../../platform/operation/terminal.ts";
import type { ServeOptions } from "../../server/settings.ts";
import { repeated, size, threadsOption, wholeNumber } from "../options.ts";

export const serveCommand: Command = new Command("serve")
  .description("start the web app and the HTTP API")
  .option("--port <n>", "0 picks a free one (default: 7411)", wholeNumber)
  .option("--workspace <folder>", "where everything is kept (default: ductus-workspace)")
  .option("--insights-only", "offer the Insights page and nothing else, for a class")
  .addOption(threadsOption("worker threads for each job"))
  .option("--nice <n>", "how far jobs give way to other work, from 0 to 19 (default: 19)", wholeNumber)
  .option("--queue <url>", 'hand the jobs\' work to the "ductus worker"s of this redis:// address')
  .option("--json", "print the link, token, port and workspace as one JSON document")
  .optionsGroup("What Insights compares with:")
  .option("--reference <corpus>", "other people's solutions; may be repeated", repeated)
  .option(
    "--task <name>",
    "a task to list, as its files or their folder are named; may be repeated",
    repeated,
  )
  .option("--recommender <file>", "a saved recommender, for tasks that the reference lacks")
  .option("--study <model>", 'made by "ductus study -o"; may be repeated', repeated)
  .optionsGroup("Who may come in, and what they may do:")
  .option("--host <address>", "listen here; needs --allowed-host (default: 127.0.0.1)")
  .option("--allowed-host <name>", "a name by which others reach the server; may be repeated", repeated)
  .option("--allow-path <folder>", "let requests name the files in it; may be repeated", repeated)
  .option("--allow-run", "let requests run programs, in the sandbox")
  .option(
    "--allow-encoder <name>",
    "let requests use, and so download, this encoder; may be repeated",
    repeated,
  )
  .option("--max-upload <size>", "refuse a larger upload (default: 2GB)", size)
  .option("--max-file-size <size>", "skip larger source files (default: 5MB)", size)
  .option("--rate-limit <n>", "requests a second from one address (default: 250)", wholeNumber)
  .addHelpText("after", "\nThe token is random unless DUCTUS_TOKEN is set.")
  .action(async ({ json, ...flags }: ServeOptions & { json?: boolean }) => {
    const { serve } = await import("../../server/serve.ts");
    const { isLoopback } = await import("../../server/guards/hosts.ts");
    const { close, ...server } = await serve({
      ...flags,
      onWarning: (warning) => console.error(`warning: ${printable(warning)}`),
      token: process.env.DUCTUS_TOKEN || undefined,
    });
    const stopped = Promise.race(["SIGINT", "SIGTERM"].map((signal) => once(process, signal)));
    if (flags.host !== undefined && !isLoopback(flags.host))
      console.error(
        "warning: The token and all code cross the network unencrypted. Put an HTTPS proxy in front.",
      );
    if (!flags.insightsOnly) console.error(`The workspace is ${printable(server.workspace)}.`);
    console.error(
      flags.insightsOnly
        ? "Stop with Ctrl-C. Give this link to the class. It opens Insights and nothing else:"
        : "Stop with Ctrl-C. Open this link, and keep it to yourself:",
    );
    console.log(json ? JSON.stringify(server) : server.url);
    await stopped;
    await close();
  });
