import type { Command } from "commander";
import { counted } from "../../core/wording.ts";
import type { AuditExample, AuditFinding } from "../../research/audit/finding-schema.ts";
import { auditVerdict, firstOf, leakInWords } from "../../research/audit/wording.ts";
import type { AuditOptions } from "../../research/operations/audit.ts";
import type { AuditResult } from "../../research/operations/audit-result.ts";
import { command, htmlOption, repeated, seedOption, wholeNumber } from "../options.ts";
import { type Flags, perform } from "../perform.ts";

const EXAMPLES_SHOWN: number = 3;
const EXAMPLE_WIDTH: number = 60;

function describeExample({ text, authors, authorCount, ids, fileCount }: AuditExample): string {
  const line = text.replace(/\s+/g, " ").trim();
  const shown = line.length > EXAMPLE_WIDTH ? `${line.slice(0, EXAMPLE_WIDTH)}…` : line;
  return `    ${shown}  (${firstOf(authors, authorCount)}: ${firstOf(ids.slice(0, 2), fileCount)})`;
}

function describeFinding({ severity, title, summary, leak, examples, advice }: AuditFinding): string[] {
  const heading = ["", `${severity.toUpperCase()}: ${title}`, `  ${summary}`, `  ${leakInWords(leak)}`];
  if (severity === "low") return heading;
  return [...heading, ...examples.slice(0, EXAMPLES_SHOWN).map(describeExample), `  What to do: ${advice}`];
}

function describe({ documents, authors, split, folds, findings }: AuditResult): string[] {
  const protocol = folds > 1 ? `${split}, ${counted(folds, "fold")}` : split;
  return [
    `Audited ${counted(documents, "file")} by ${counted(authors, "author")} (${protocol}). ${auditVerdict(findings)}`,
    ...findings.flatMap(describeFinding),
  ];
}

export const auditCommand: Command = command("audit", "find what would inflate a result on a corpus")
  .argument("<corpus...>", "known work")
  .option("--test <corpus>", "held-out work; without it, the corpus is split", repeated)
  .option("--split <name>", "k-fold, by-task or by-time (default: k-fold)")
  .option("--folds <n>", "how many folds (default: up to 10; 1 for by-time)", wholeNumber)
  .addOption(seedOption)
  .addOption(htmlOption)
  .action(async (corpus: string[], flags: AuditOptions & Flags) => {
    const { audit } = await import("../../research/operations/audit.ts");
    await perform(flags, (listeners) => audit({ ...flags, ...listeners, corpus }), describe, {
      given: [...corpus, ...(flags.test ?? [])],
      report: async (result) => (await import("../../research/audit/page.tsx")).auditReport(result),
    });
  });
