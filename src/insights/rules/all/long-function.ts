import { routinesOf } from "../../analysis/routines.ts";
import type { Finding, Rule } from "../rule.ts";
import { decisionsIn, firstToMove, MANY_DECISIONS, statementLines } from "../shape.ts";

const LONG = 50;

export const longFunction: Rule = {
  name: "long-function",
  advice: {
    title: "A long function",
    description: "A function has 50 or more lines of statements.",
    remedy: "Give each of its steps a function with a name that says what it does.",
    worth: 4,
    causes: ["lines"],
    expandsMacros: true,
  },
  find: (program) =>
    routinesOf(program).flatMap((routine): Finding[] => {
      const lines = statementLines(routine, program);
      if (lines < LONG || decisionsIn(routine) >= MANY_DECISIONS) return [];
      const message = `${routine.title} runs to ${lines} lines of statements. Give each of its steps a function with a name, so that it reads as a list of those steps.${firstToMove(routine, program)}`;
      return [{ at: routine.head, message, severity: lines / LONG }];
    }),
};
