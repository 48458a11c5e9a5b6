import { table, wrapped } from "../../../platform/operation/terminal.ts";
import { analysisSections } from "../../evaluation/analyses/summary.ts";
import { comparisonRows, PAIRED_TEST } from "../../evaluation/comparison/summary.ts";
import { matchingSections } from "../../evaluation/matching/summary.ts";
import { modalitySections } from "../../evaluation/modalities/summary.ts";
import {
  closedSetLines,
  disguiseLines,
  groupSections,
  openSetLines,
  protocolInWords,
  type SummaryLine,
  verificationLines,
} from "../../evaluation/summary.ts";
import type { EvaluateInput, EvaluateResult } from "./evaluate.declaration.ts";

function section(title: string, lines: readonly SummaryLine[]): string[] {
  return [
    "",
    title,
    ...table(lines.map(([label, value, remark = ""]) => ["", label, value.padStart(7), remark])),
  ];
}

function comparison({ contenders, method }: EvaluateResult): string[] {
  if (contenders.length < 2) return [];
  const rows = comparisonRows(contenders);
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const aligned = rows.map((row) => [
    "",
    ...row.map((cell, column) => (column === 0 ? cell : cell.padStart(widths[column]!))),
  ]);
  return [
    "",
    "Side by side",
    ...table(aligned),
    ...wrapped(PAIRED_TEST),
    "",
    `Unless named, what follows is of ${method}.`,
  ];
}

export function evaluateText(result: EvaluateResult, { by }: EvaluateInput): string[] {
  const { openSet, verification, disguised } = result;
  const more = [
    ...(by ? groupSections(result) : []),
    ...modalitySections(result.contenders, result.analyses),
    ...analysisSections(result.analyses),
    ...matchingSections(result.analyses),
  ];
  return [
    protocolInWords(result),
    ...comparison(result),
    ...section("Closed set", closedSetLines(result)),
    ...(openSet ? section("Open set", openSetLines(openSet)) : []),
    ...(verification ? section("Verification", verificationLines(verification)) : []),
    ...(disguised ? section("Accuracy under disguise", disguiseLines(result)) : []),
    ...more.flatMap(([title, lines]) => section(title, lines)),
    ...result.analyses.omitted.flatMap(({ analysis, reason }, at) => [
      ...(at === 0 ? [""] : []),
      `No analysis "${analysis}": ${reason}.`,
    ]),
  ];
}
