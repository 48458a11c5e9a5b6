import { counted } from "../../core/wording.ts";
import type { AuditExample, AuditFinding } from "../audit/finding-schema.ts";
import { auditVerdict, firstOf, leakInWords } from "../audit/wording.ts";
import type { AuditResult } from "./audit.declaration.ts";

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

export function auditText({ documents, authors, split, folds, findings }: AuditResult): string[] {
  const protocol = folds > 1 ? `${split}, ${counted(folds, "fold")}` : split;
  return [
    `Audited ${counted(documents, "file")} by ${counted(authors, "author")} (${protocol}). ${auditVerdict(findings)}`,
    ...findings.flatMap(describeFinding),
  ];
}
