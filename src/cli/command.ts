import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { InputError } from "../core/errors.ts";
import { type Field, helpOf, isArgument, typeOf } from "../platform/operation/field.ts";
import { fieldsOf, type Operation } from "../platform/operation/operation.ts";
import { COMMON_GROUP } from "../platform/operation/options.ts";
import { runCommand } from "./run-command.ts";

const OWN_GROUP = "Options:";

function optionFor(each: Field): Option {
  const { flag, group = OWN_GROUP, hidden = false, env } = each.info;
  const { notation, isList, isRequired } = typeOf(each);
  const option = new Option(flag!, helpOf(each))
    .helpGroup(group)
    .hideHelp(hidden)
    .makeOptionMandatory(isRequired);
  if (env) option.env(env);
  if (!option.required) return option;
  return option.argParser((text: string, earlier: unknown) => {
    try {
      const parsed = notation.parse ? notation.parse(text, earlier as never) : text;
      return isList ? [earlier ?? [], parsed].flat() : parsed;
    } catch (error) {
      throw error instanceof InputError ? new InvalidArgumentError(error.message) : error;
    }
  });
}

/** The command for an operation. `args` is the whole command line, which a report shows. */
export function commandFor(operation: Operation, args: readonly string[]): Command {
  const command = new Command(operation.name.split(" ").at(-1)).description(operation.summary);
  if (operation.alias) command.alias(operation.alias);
  const readers = new Map<string, () => unknown>();
  for (const [name, each] of fieldsOf(operation)) {
    const { flag, help, env } = each.info;
    if (isArgument(each.info)) {
      const at = command.registeredArguments.length;
      command.addArgument(new Argument(flag!, help));
      readers.set(name, () => command.processedArgs[at]);
    } else if (flag) {
      const option = optionFor(each);
      command.addOption(option);
      readers.set(name, () => command.getOptionValue(option.attributeName()));
    } else if (env) {
      command.addHelpText("after", `\n${env} sets ${helpOf(each)}.`);
      readers.set(name, () => process.env[env] || undefined);
    }
  }
  const { shape } = operation.input;
  command.optionsGroup(shape.language ? COMMON_GROUP : OWN_GROUP).option("--json", "print one JSON document");
  if (shape.progress || shape.log) command.option("-q, --quiet", "show no progress");

  return command.action(() => {
    const options = Object.fromEntries([...readers].map(([name, read]) => [name, read()]));
    return runCommand(operation, options, { ...command.opts(), args });
  });
}
