import { branchingOf, branchings, isBranching, operandsOf } from "../../analysis/grammar.ts";
import { inlineCode } from "../../analysis/quoting.ts";
import { hasNoEffect } from "../../analysis/statements.ts";
import type { Finding, Rule } from "../rule.ts";

const OPPOSITE_PAIRS: readonly string[] = ["== !=", "=== !==", "< >=", "> <="];

export const redundantTest: Rule = {
  name: "redundant-test",
  advice: {
    title: "A test whose answer is already known",
    description: "An else-if repeats the test before it or is its opposite, so its answer is already known.",
    remedy: "Correct a repeated test, and replace an opposite one with a plain else.",
    worth: 3,
    causes: ["cyclomatic", "volume"],
    summary: (count) =>
      `${count} tests only repeat, or turn round, the test before them. Use a plain \`else\` for the opposite case.`,
  },
  find: (program) =>
    branchings(program).flatMap(({ condition, otherwise }): Finding[] => {
      if (!otherwise || !isBranching(otherwise) || otherwise.broken) return [];
      const next = branchingOf(otherwise);
      if (next.declares || !hasNoEffect(condition, program)) return [];
      const earlier = `line ${program.lineOf(condition.start)}`;
      if (program.areAlike(condition, next.condition)) {
        const message = `This is the same test as on ${earlier}, so its branch can never run. Check which test was meant.`;
        return [{ at: next.condition, message, severity: 3 }];
      }
      const [a, b] = [operandsOf(condition), operandsOf(next.condition)];
      if (!a || !b || !program.areAlike(a.left, b.left) || !program.areAlike(a.right, b.right)) return [];
      const pairs = [`${a.operator} ${b.operator}`, `${b.operator} ${a.operator}`];
      if (!pairs.some((pair) => OPPOSITE_PAIRS.includes(pair))) return [];
      const message = `${inlineCode(next.condition.text)} is just the opposite of the test on ${earlier}, which has failed by now. A plain \`else\` says the same.`;
      return [{ at: next.condition, message }];
    }),
};
