import { branchings, continuesChain, isBranching, statementsOf } from "../../analysis/grammar.ts";
import type { Finding, Rule } from "../rule.ts";

export const identicalBranches: Rule = {
  name: "identical-branches",
  advice: {
    title: "Branches that do the same",
    description: "An if and its else have the same body, so the test decides nothing.",
    remedy: "Check whether one branch should differ. If not, keep the body and drop the test.",
    worth: 7,
    causes: ["cyclomatic", "lines"],
  },
  find: (program) =>
    branchings(program).flatMap(({ node, condition, body, otherwise }): Finding[] => {
      if (!otherwise || isBranching(otherwise) || continuesChain(node)) return [];
      if (statementsOf(body).length === 0 || !program.areAlike(body, otherwise)) return [];
      const message =
        "Both branches of this `if` do the same. If one was meant to differ, mend it; otherwise keep the code once, outside the `if`.";
      return [{ at: condition, also: [otherwise], message }];
    }),
};
