#!/usr/bin/env node
import "../library/catalogue.ts";
import { addressSpaceCap, blamingCap, hasNodeFlags } from "../platform/threads/address-space.ts";
import { claimProcess } from "../platform/threads/tiering.ts";
import { Exit, exitCodeOf, programFor } from "./program.ts";
import { endWithParent, restartUnderCap } from "./restart.ts";
import { outputFailure } from "./standard-output.ts";

// A reader such as `head` may stop listening early.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? Exit.ran : exitCodeOf(outputFailure(error))),
);
// Progress and warnings that nobody reads are no reason to lose the work.
process.stderr.on("error", () => {});
// A thread that cannot start fails outside any call.
process.on("uncaughtException", (error) => process.exit(exitCodeOf(blamingCap(error))));

claimProcess();
endWithParent();

try {
  if (addressSpaceCap !== undefined && !hasNodeFlags()) await restartUnderCap(addressSpaceCap);
  else await (await programFor(process.argv.slice(2))).parseAsync();
} catch (error) {
  process.exitCode = exitCodeOf(blamingCap(error));
}
