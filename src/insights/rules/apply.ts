import { someOf } from "../../core/wording.ts";
import type { Span } from "../../syntax/parser.ts";
import type { Advice, Place } from "../advice/schema.ts";
import type { Measures } from "../metrics/measure.ts";
import type { Program } from "./program.ts";
import { routinesOf } from "./routines.ts";
import type { Finding, Rule } from "./rule.ts";
import { rules } from "./rules.ts";

/** From this many findings of one rule on, or from two on one line, they are given as one. */
const MANY = 4;
/** No one finding counts for more than this many of its kind. */
const HIGHEST_DEGREE = 3;

/** Around a syntax error the tree is a guess, so only whole functions that parsed cleanly are trusted. */
function trustTest(program: Program): (span: Span) => boolean {
  if (!program.parse.hasErrors) return () => true;
  const trusted = new Uint8Array(program.text.length + 1);
  let covered = 0;
  const sound = routinesOf(program)
    .map(({ node }) => node)
    .filter(({ parent }) => parent?.type !== "ERROR");
  for (const { start, end } of sound) {
    trusted.fill(1, Math.max(start, covered), end);
    covered = Math.max(covered, end);
  }
  for (const { start, end } of program.parse.comments()) trusted.fill(1, start, end);
  return ({ start }) => trusted[start] === 1;
}

function adviceOf({ name, worth, summary }: Rule, findings: readonly Finding[], program: Program): Advice[] {
  const placeOf = (span: Span): Place => ({
    line: program.lineOf(span.start),
    endLine: program.lastLineOf(span),
  });
  const ordered = findings.toSorted((a, b) => a.at.start - b.at.start);
  const single = ordered.map(({ at, message, also = [], degree = 1 }) => ({
    rule: name,
    ...placeOf(at),
    message,
    also: also.map(placeOf),
    priority: worth * Math.min(degree, HIGHEST_DEGREE),
  }));
  // A likely mistake is never lost in a summary of untidiness.
  const isGrave = ({ priority }: Advice): boolean => priority >= worth * HIGHEST_DEGREE;
  const plain = single.filter((each) => !isGrave(each));
  const shareLine = new Set(plain.map(({ line }) => line)).size < plain.length;
  if (!summary || (plain.length < MANY && !(shareLine && ordered.every((each) => each.name)))) return single;
  const places = plain.flatMap(({ line, endLine, also }) => [{ line, endLine }, ...also]);
  const names = [...new Set(ordered.flatMap((each) => each.name ?? []))];
  const highest = plain.reduce((most, { priority }) => Math.max(most, priority), 0);
  return [
    ...single.filter(isGrave),
    {
      ...plain[0]!,
      message: summary(plain.length, someOf(names)),
      also: places.slice(1),
      priority: highest * Math.min(2, 1 + Math.log10(plain.length) / 2),
    },
  ];
}

/** What every rule finds, in no order of merit. */
export function applyRules(program: Program, measures: Measures): Advice[] {
  const { asMeant } = program;
  const [inText, inShape] = [trustTest(program), trustTest(asMeant)];
  return rules.flatMap((rule) => {
    if (rule.needsWholeFile)
      return asMeant.parse.hasErrors ? [] : adviceOf(rule, rule.find(program, measures), program);
    const [view, isTrusted] = rule.readsShape ? [asMeant, inShape] : [program, inText];
    const findings = rule.find(view, measures).filter(({ at, also = [] }) => [at, ...also].every(isTrusted));
    return adviceOf(rule, findings, program);
  });
}
