import { routinesOf } from "../../analysis/routines.ts";
import type { Finding, Rule } from "../rule.ts";
import { decisionsIn, firstToMove, MANY_DECISIONS } from "../shape.ts";

export const complexFunction: Rule = {
  name: "complex-function",
  advice: {
    title: "A function with many decisions",
    description: "A function has ten or more branches and loops, which makes it hard to test every path.",
    remedy: "Split it into functions that each make a few decisions.",
    worth: 6,
    causes: ["cyclomatic", "difficulty"],
    expandsMacros: true,
  },
  find: (program) =>
    routinesOf(program).flatMap((routine): Finding[] => {
      const decisions = decisionsIn(routine);
      if (decisions < MANY_DECISIONS) return [];
      const message = `${routine.title} has ${decisions} branches and loops, too many to follow or test at once. Split it into functions that each do one step.${firstToMove(routine, program)}`;
      return [{ at: routine.head, message, severity: (decisions - 2) / MANY_DECISIONS }];
    }),
};
