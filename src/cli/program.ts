import { Command, CommanderError } from "commander";
import { InputError } from "../core/errors.ts";
import { printable } from "../platform/operation/terminal.ts";
import { version } from "../platform/operation/version.ts";
import { withoutQueueLogin } from "../platform/queue/address.ts";
import { commandFor } from "./command.ts";
import { commands, operationsOf } from "./commands.ts";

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

/** A misspelt option is quoted with its value, which may be an address with a login or key. */
function writeWithoutAddresses(text: string, write: (text: string) => void): void {
  write(withoutQueueLogin(text).replace(/\bhttps?:\/\/[^\s']+/g, "<address>"));
}

/** The program that parses `args`, which are the words after `ductus`. */
export async function programFor(args: readonly string[]): Promise<Command> {
  const program = new Command("ductus")
    .description("Who wrote this source code, and how sure can we be?")
    .version(version)
    .showHelpAfterError("Run it with --help to see how it is used.")
    .configureOutput({ outputError: writeWithoutAddresses })
    .exitOverride();
  const all = Object.entries(commands).flatMap(([heading, entries]) =>
    Object.entries(entries).map(([name, entry]) => ({ heading, name, entry })),
  );
  // Help, an alias and a misspelt name need every declaration. One command needs only its own.
  const invoked = all.filter(({ name }) => name === args[0]);
  for (const { heading, name, entry } of invoked.length > 0 ? invoked : all) {
    program.commandsGroup(`${heading}:`);
    const parent = typeof entry === "function" ? program : program.command(name).description(entry.summary);
    for (const operation of await operationsOf(entry))
      parent.addCommand(commandFor(operation, args).copyInheritedSettings(program));
  }
  return program.commandsGroup("Other:").helpCommand(true);
}
