import { memoised } from "../../core/memoised.ts";
import { someOf } from "../../core/wording.ts";
import type { Span } from "../../syntax/parser.ts";
import type { Advice, Place } from "../advice/schema.ts";
import { type ProgramTree, withMacrosExpanded } from "../analysis/program.ts";
import { routinesOf } from "../analysis/routines.ts";
import type { Finding } from "../rules/rule.ts";
import { type AdviceRule, adviceRules } from "../rules/rules.ts";

/** This many findings of one rule, or two on one line, are given as one piece of advice. */
const MANY = 4;
/** No finding counts for more than this many ordinary ones. */
const HIGHEST_SEVERITY = 3;

/** Around a syntax error the tree is a guess, so only whole functions that parsed cleanly are trusted. */
function trustTest(program: ProgramTree): (span: Span) => boolean {
  if (!program.hasErrors) return () => true;
  const trusted = new Uint8Array(program.text.length + 1);
  let covered = 0;
  const sound = routinesOf(program)
    .map(({ node }) => node)
    .filter(({ parent }) => parent?.type !== "ERROR");
  for (const { start, end } of sound) {
    trusted.fill(1, Math.max(start, covered), end);
    covered = Math.max(covered, end);
  }
  for (const { start, end } of program.comments) trusted.fill(1, start, end);
  return ({ start }) => trusted[start] === 1;
}

function adviceOf(
  { name, advice: { worth, summary } }: AdviceRule,
  findings: readonly Finding[],
  program: ProgramTree,
): Advice[] {
  const placeOf = (span: Span): Place => ({
    line: program.lineOf(span.start),
    endLine: program.lastLineOf(span),
  });
  const ordered = findings.filter(({ message }) => message).toSorted((a, b) => a.at.start - b.at.start);
  const single = ordered.map(({ at, message, also = [], severity = 1 }) => ({
    rule: name,
    ...placeOf(at),
    message: message!,
    also: also.map(placeOf),
    priority: worth * Math.min(severity, HIGHEST_SEVERITY),
  }));
  // A likely mistake is never folded into a summary.
  const isMistake = ({ priority }: Advice): boolean => priority >= worth * HIGHEST_SEVERITY;
  const plain = single.filter((each) => !isMistake(each));
  const shareLine = new Set(plain.map(({ line }) => line)).size < plain.length;
  if (!summary || (plain.length < MANY && !(shareLine && ordered.every((each) => each.name)))) return single;
  const places = plain.flatMap(({ line, endLine, also }) => [{ line, endLine }, ...also]);
  const names = [...new Set(ordered.flatMap((each) => each.name ?? []))];
  const highest = plain.reduce((most, { priority }) => Math.max(most, priority), 0);
  return [
    ...single.filter(isMistake),
    {
      ...plain[0]!,
      message: summary(plain.length, someOf(names)),
      also: places.slice(1),
      priority: highest * Math.min(2, 1 + Math.log10(plain.length) / 2),
    },
  ];
}

/** The advice of every rule, not yet ranked. */
export function adviceOn(program: ProgramTree): Advice[] {
  const expanded = withMacrosExpanded(program);
  const trustTestOf = memoised(trustTest);
  return adviceRules.flatMap((rule) => {
    const { needsWholeFile, expandsMacros } = rule.advice;
    if (needsWholeFile) return expanded.hasErrors ? [] : adviceOf(rule, rule.find(program), program);
    const view = expandsMacros ? expanded : program;
    const findings = rule.find(view).filter(({ at, also = [] }) => [at, ...also].every(trustTestOf(view)));
    return adviceOf(rule, findings, program);
  });
}
