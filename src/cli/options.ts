import { Command, InvalidArgumentError, Option } from "commander";
import { withoutQueueLogin } from "../platform/queue/address.ts";

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

export function decimal(text: string): number {
  if (!/^\d*[.,]?\d+$/.test(text)) throw new InvalidArgumentError("Give a number, such as 0.8.");
  return Number(text.replace(",", "."));
}

export function share(text: string): number {
  const match = /^(\d*[.,]?\d+)\s*(%?)$/.exec(text.trim());
  if (!match) throw new InvalidArgumentError("Give a share, such as 0.05 or 5%.");
  return Number(match[1]!.replace(",", ".")) / (match[2] ? 100 : 1);
}

export function size(text: string): number {
  const match = /^(\d*\.?\d+)\s*(?:([kmg])i?)?b?$/i.exec(text.trim());
  if (!match) throw new InvalidArgumentError("Give a size, such as 500KB or 20MB.");
  return Number(match[1]) * 1024 ** " kmg".indexOf(match[2]?.toLowerCase() ?? " ");
}

/** For an option that may be given several times. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** For an option that takes names joined by commas, and may be given several times. */
export function names(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(",").map((name) => name.trim())];
}

export const seedOption: Option = new Option(
  "--seed <n>",
  "fixes every random choice (default: 1)",
).argParser(wholeNumber);
export const methodOption: Option = new Option(
  "--method <name>",
  "one of `ductus methods`, or a recipe.json (default: ductus)",
);

export const learnerOption: Option = new Option("--learner <name>", "in place of the method's own learner");
export const modalityOption: Option = new Option(
  "--modality <name>",
  "prose or code, to read only that part of each document (default: fused)",
);
export const fusionOption: Option = new Option(
  "--fusion <name>",
  "of multimodal: early, late or hybrid (default: early)",
);
export const featuresOption: Option = new Option(
  "--features <names>",
  "in place of the method's own feature sets, joined by commas",
).argParser(names);
export const sideAttributeOption: Option = new Option(
  "--side-attributes <names>",
  "also use these columns of the corpus as features, joined by commas",
).argParser(names);

export const hardenOption: Option = new Option(
  "--harden",
  "also learn from disguised copies; several times slower",
);
export const htmlOption: Option = new Option("--html <file>", "also write a self-contained report");

export function strangerRateOption(unlessSet: string): Option {
  return new Option(
    "--stranger-rate <share>",
    `the most of strangers' files that may get a name (default: ${unlessSet})`,
  ).argParser(share);
}

/** A command with the options that all share. */
export function command(name: string, description: string): Command {
  const group = "Common options:";
  return new Command(name)
    .description(description)
    .optionsGroup(group)
    .option("--json", "print one JSON document, with the whole ledger")
    .option("--language <name>", "the language of files whose name and content do not tell")
    .option("--max-file-size <size>", "skip larger files (default: 5MB)", size)
    .option("--date-order <order>", "day-first or month-first, for dates such as 01/02/2026")
    .option("--name-encoding <name>", "of file names that are not UTF-8, such as cp850 or shift_jis")
    .addOption(threadsOption("worker threads; never changes a result"))
    .option("--queue <url>", "compute on the `ductus worker`s at redis://HOST; never changes a result")
    .option("-q, --quiet", "show no progress")
    .optionsGroup("Options:");
}

export function threadsOption(meaning: string): Option {
  return new Option("--threads <n>", `${meaning} (default: all cores)`)
    .env("DUCTUS_THREADS")
    .argParser(wholeNumber);
}

/** A misspelt option is quoted with its value, which may be an address with a login or key. */
export function writeWithoutAddresses(text: string, write: (text: string) => void): void {
  write(withoutQueueLogin(text).replace(/\bhttps?:\/\/[^\s']+/g, "<address>"));
}

/** A command that only holds others. */
export function commandGroup(name: string, description: string, members: readonly Command[]): Command {
  const group = new Command(name).description(description);
  for (const member of members) group.addCommand(member);
  // The program hands its settings down one level only, and before that a subcommand's errors would exit 1.
  return group.hook("preSubcommand", (_, member) => {
    member.copyInheritedSettings(group);
  });
}
