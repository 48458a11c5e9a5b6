import { routinesOf } from "../../analysis/routines.ts";
import type { Finding, Rule } from "../rule.ts";
import { DEEP, deepestLevels } from "../shape.ts";

export const deepNesting: Rule = {
  name: "deep-nesting",
  advice: {
    title: "Deep nesting",
    description:
      "Loops and branches stand four or more levels deep, so a reader has to keep many conditions in mind.",
    remedy:
      "Move the inner part into a function of its own, or deal with special cases first and leave early.",
    worth: 6,
    causes: ["cyclomatic"],
    expandsMacros: true,
  },
  find: (program) =>
    routinesOf(program).flatMap((routine): Finding[] => {
      const levels = deepestLevels(routine);
      if (levels.length < DEEP) return [];
      const { start } = levels.at(-1)!;
      const inner = levels.slice(1, -1).find((node) => node.is("loops", "doLoops"));
      const remedy = inner
        ? `Move the loop at line ${program.lineOf(inner.start)} into a function of its own, named for what it does.`
        : `Deal with the simple cases first and leave early, or move the block at line ${program.lineOf(levels[1]!.start)} into a function of its own.`;
      return [
        {
          at: { start, end: start },
          message: `${routine.title} is nested ${levels.length} levels deep here, and a reader has to keep every level in mind. ${remedy}`,
          severity: (levels.length - 2.5) / 2,
        },
      ];
    }),
};
