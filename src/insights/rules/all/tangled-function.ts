import { measuresOf } from "../../analysis/program.ts";
import { routinesOf } from "../../analysis/routines.ts";
import { USUAL_LIMITS } from "../../metrics/limits.ts";
import type { Finding, Rule } from "../rule.ts";
import { DEEP, decisionsIn, deepestLevels, firstToMove, MANY_DECISIONS } from "../shape.ts";

/** This rule makes sure that a function which `metrics` calls hard to follow always gets some advice. */
export const tangledFunction: Rule = {
  name: "tangled-function",
  advice: {
    title: "A function that is hard to follow",
    description: "A function has a cognitive complexity over 15: its flow is often broken, and at depth.",
    remedy:
      "Leave early in special cases, give long conditions a name, and move nested parts into functions.",
    worth: 4,
    causes: ["cyclomatic", "difficulty"],
    expandsMacros: true,
  },
  find(program) {
    const { functions = [], topLevel } = measuresOf(program.file) ?? {};
    const limit = USUAL_LIMITS.cognitive;
    const over = new Map(
      functions
        .filter(({ cognitive }) => cognitive > limit)
        .map((each) => [`${each.line} ${each.endLine}`, each]),
    );
    return routinesOf(program).flatMap((routine): Finding[] => {
      const { node, head, title } = routine;
      const unit = node.parent
        ? over.get(`${program.lineOf(head.start)} ${program.lastLineOf(node)}`)
        : topLevel;
      if (!unit || unit.cognitive <= limit) return [];
      if (decisionsIn(routine) >= MANY_DECISIONS || deepestLevels(routine).length >= DEEP) return [];
      const holdsOthers = node.parent && routine.nodes.length <= node.last - node.index;
      const remedy = holdsOthers
        ? "The functions inside it count too: move out those that can stand alone, or give one of its steps a function."
        : `Name its longer conditions, or give one of its steps a function.${firstToMove(routine, program)}`;
      const message = `${title} has a cognitive complexity of ${unit.cognitive}, where ${limit} is the usual limit. ${remedy}`;
      return [{ at: head, message, severity: unit.cognitive / limit }];
    });
  },
};
