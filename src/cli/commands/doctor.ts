import { Command } from "commander";
import { counted } from "../../core/wording.ts";
import type { DoctorOptions } from "../../library/operations/doctor.ts";
import type { DoctorResult } from "../../library/operations/doctor-result.ts";
import { table } from "../../platform/operation/terminal.ts";
import { type Flags, perform } from "../perform.ts";
import { python2Option, pythonOption } from "../running-options.ts";

function describe({ version, node, sandbox, languages, cache, encoders }: DoctorResult): string[] {
  const checks = [{ language: "sandbox", ...sandbox }, ...languages, { language: "encoders", ...encoders }];
  const holding = ({ folder, entries, cleared }: DoctorResult["encoders"]["cache"], noun: string): string =>
    `${folder} holds ${counted(entries, noun)}.${cleared === undefined ? "" : ` Deleted ${counted(cleared, noun)}.`}`;
  return [
    `ductus ${version} on Node ${node}`,
    "",
    ...table(
      checks.map(({ language, available, detail }) => [language, available ? "ready" : "missing", detail]),
    ),
    "",
    holding({ ...cache, entries: cache.profiles }, "profile"),
    holding(encoders.cache, "embedding"),
    'Only "ductus profile" and --run need the sandbox, and only --encoder and --fine-tune the optional package. All else needs Node alone.',
  ];
}

export const doctorCommand: Command = new Command("doctor")
  .description("say whether programs can be run here, and in which languages")
  .addOption(pythonOption())
  .addOption(python2Option())
  .option("--clear-cache", "delete the profiles and embeddings that were kept from earlier runs")
  .option("--json", "print one JSON document")
  .action(async (flags: DoctorOptions & Flags) => {
    const { doctor } = await import("../../library/operations/doctor.ts");
    await perform(flags, () => doctor(flags), describe);
  });
