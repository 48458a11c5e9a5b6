import type { Node } from "../../syntax/tree.ts";
import { bare, branchingOf, branchings, IFS, isBranching, operandsOf, statementsOf } from "./grammar.ts";
import type { Program } from "./program.ts";
import { type Finding, quoted, type Rule } from "./rule.ts";

const OPPOSITES: readonly string[] = ["== !=", "=== !==", "< >=", "> <="];
/** Joined, two longer conditions would be harder to read than nested. */
const LONGEST_JOINED = 60;

export const mergeableIf: Rule = {
  name: "mergeable-if",
  title: "An if that holds only another",
  worth: 2,
  eases: ["lines"],
  summary: (count) =>
    `${count} \`if\` statements hold only another \`if\`. Join each pair of conditions into one.`,
  find: (program) =>
    branchings(program).flatMap((outer): Finding[] => {
      const [only, ...more] = statementsOf(outer.body).map(bare);
      if (outer.otherwise || !only || more.length > 0 || !IFS.has(only.type)) return [];
      const inner = branchingOf(only);
      if (inner.otherwise || inner.declares || outer.declares) return [];
      const both = [outer.condition, inner.condition];
      if (both.some((each) => /^(\|\||or)$/.test(operandsOf(each)?.operator ?? ""))) return [];
      if (both.reduce((length, { start, end }) => length + end - start, 0) > LONGEST_JOINED) return [];
      const and = program.language.name === "python" ? "and" : "&&";
      const message = `This \`if\` holds only another \`if\`. Join the two conditions with \`${and}\`, which saves a level of nesting.`;
      return [{ at: outer.condition, also: [inner.condition], message }];
    }),
};

/** It calls nothing and changes nothing, so it gives the same when asked again. */
export function isPure(expression: Node, program: Program): boolean {
  return !program
    .within(expression)
    .some(({ type }) => /call|invocation|assign|update|named_|await|^(\+\+|--|>>|<-)$/.test(type));
}

export const redundantTest: Rule = {
  name: "redundant-test",
  title: "A test whose answer is already known",
  worth: 3,
  eases: ["cyclomatic", "volume"],
  summary: (count) =>
    `${count} tests only repeat, or turn round, the test before them. Use a plain \`else\` for the opposite case.`,
  find: (program) =>
    branchings(program).flatMap(({ condition, otherwise }): Finding[] => {
      if (!otherwise || !isBranching(otherwise) || otherwise.broken) return [];
      const next = branchingOf(otherwise);
      if (next.declares || !isPure(condition, program)) return [];
      const earlier = `line ${program.lineOf(condition.start)}`;
      if (program.areAlike(condition, next.condition)) {
        const message = `This is the same test as on ${earlier}, so its branch can never run. Check which test was meant.`;
        return [{ at: next.condition, message, degree: 3 }];
      }
      const [a, b] = [operandsOf(condition), operandsOf(next.condition)];
      if (!a || !b || !program.areAlike(a.left, b.left) || !program.areAlike(a.right, b.right)) return [];
      const pairs = [`${a.operator} ${b.operator}`, `${b.operator} ${a.operator}`];
      if (!pairs.some((pair) => OPPOSITES.includes(pair))) return [];
      const message = `${quoted(program.textOf(next.condition))} is just the opposite of the test on ${earlier}, which has failed by now. A plain \`else\` says the same.`;
      return [{ at: next.condition, message }];
    }),
};
