import { Command, CommanderError } from "commander";
import { InputError } from "../core/errors.ts";
import { screenOperation } from "../courses/operations/screen.declaration.ts";
import { printable } from "../platform/operation/terminal.ts";
import { version } from "../platform/operation/version.ts";
import { withoutQueueLogin } from "../platform/queue/address.ts";
import { commandFor } from "./command.ts";
import { adviseCommand } from "./commands/advise.ts";
import { attributeCommand } from "./commands/attribute.ts";
import { auditCommand } from "./commands/audit.ts";
import { clusterCommand } from "./commands/cluster.ts";
import { collectCommand } from "./commands/collect.ts";
import { detectCommand } from "./commands/detect.ts";
import { doctorCommand } from "./commands/doctor.ts";
import { enrolCommand } from "./commands/enrol.ts";
import { evaluateCommand } from "./commands/evaluate.ts";
import { explainCommand } from "./commands/explain.ts";
import { featuresCommand } from "./commands/features.ts";
import { forgetCommand } from "./commands/forget.ts";
import { methodsCommand } from "./commands/methods.ts";
import { metricsCommand } from "./commands/metrics.ts";
import { pairsCommand } from "./commands/pairs.ts";
import { profileCommand } from "./commands/profile.ts";
import { recommenderCommand } from "./commands/recommender.ts";
import { rewriteCommand } from "./commands/rewrite.ts";
import { serveCommand } from "./commands/serve.ts";
import { studyCommand } from "./commands/study.ts";
import { trainCommand } from "./commands/train.ts";
import { verifyCommand } from "./commands/verify.ts";
import { workerCommand } from "./commands/worker.ts";
import { writeWithoutAddresses } from "./options.ts";

export const Exit = { ran: 0, fault: 1, badInput: 2 } as const;

/** Prints the error, and gives the exit code for it. */
export function exitCodeOf(error: unknown): number {
  // Commander has printed its own message, or the help or version that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? Exit.ran : Exit.badInput;
  if (error instanceof InputError) {
    console.error(`error: ${error.lines.map(withoutQueueLogin).map(printable).join("\n")}`);
    return Exit.badInput;
  }
  console.error("ductus has hit a fault of its own. Please report it with what follows.\n", error);
  return Exit.fault;
}

/** The program that parses `args`, which are the words after `ductus`. */
export async function programFor(args: readonly string[]): Promise<Command> {
  const program = new Command("ductus")
    .description("Who wrote this source code, and how sure can we be?")
    .version(version)
    .showHelpAfterError("Run it with --help to see how it is used.")
    .configureOutput({ outputError: writeWithoutAddresses })
    .exitOverride();
  for (const command of [
    serveCommand,
    commandFor(screenOperation, args),
    trainCommand,
    attributeCommand,
    verifyCommand,
    explainCommand,
    enrolCommand,
    forgetCommand,
    detectCommand,
    metricsCommand,
    clusterCommand,
    adviseCommand,
    recommenderCommand,
    rewriteCommand,
    pairsCommand,
    evaluateCommand,
    auditCommand,
    studyCommand,
    featuresCommand,
    profileCommand,
    methodsCommand,
    collectCommand,
    workerCommand,
    doctorCommand,
  ]) {
    program.addCommand(command.copyInheritedSettings(program));
  }
  return program;
}
