import type { Node } from "../../syntax/tree.ts";
import { isPure } from "./conditions.ts";
import {
  BLOCKS,
  type Branching,
  bare,
  branchings,
  continuesChain,
  IFS,
  isBranching,
  jumpOf,
  operandsOf,
  statementsOf,
} from "./grammar.ts";
import type { Program } from "./program.ts";
import type { Finding, Rule } from "./rule.ts";

/** An `if` with a plain `else`. */
function twoWay(program: Program): (Branching & { keyword: Node; otherwise: Node })[] {
  return branchings(program).flatMap(({ keyword, otherwise, ...rest }) =>
    keyword && otherwise && !isBranching(otherwise) ? [{ ...rest, keyword, otherwise }] : [],
  );
}

function standsInBlock({ parent }: Node): boolean {
  const holder = parent?.type === "expression_statement" ? parent.parent : parent;
  return holder !== undefined && (BLOCKS.has(holder.type) || !holder.parent);
}

/** `true` or `false`, if the body does nothing but return it. */
function truthReturned(body: Node, program: Program): string | undefined {
  const [only, ...more] = statementsOf(body);
  if (!only || more.length > 0 || only.last - only.index > 6) return undefined;
  return /^return\s*\(?(true|false)\)?\s*;?$/i.exec(program.textOf(only))?.[1]?.toLowerCase();
}

export const needlessElse: Rule = {
  name: "needless-else",
  title: "A needless else",
  worth: 2,
  eases: ["lines"],
  summary: (count) =>
    `${count} \`else\` branches follow a branch that always leaves. Drop each \`else\` and move its body out one level.`,
  find: (program) =>
    twoWay(program).flatMap(({ node, body, keyword, otherwise, declares }): Finding[] => {
      const jump = jumpOf(statementsOf(body).at(-1));
      if (!jump || declares || continuesChain(node) || !standsInBlock(node)) return [];
      if (truthReturned(body, program) && truthReturned(otherwise, program)) return [];
      if (/^if\s+constexpr/.test(program.text.slice(node.start, node.start + 20))) return [];
      const message = `The branch before this \`else\` always ends in \`${jump}\`, so the \`else\` is not needed. Drop it and move its body out one level.`;
      return [{ at: keyword, message, degree: Math.sqrt(program.codeLinesIn(otherwise) / 4) }];
    }),
};

export const returnedCondition: Rule = {
  name: "returned-condition",
  title: "A branch that only returns true or false",
  worth: 3,
  eases: ["cyclomatic", "lines"],
  summary: (count) =>
    `${count} branches only turn a condition into true or false. Return the condition itself.`,
  find: (program) =>
    branchings(program).flatMap(({ node, condition, body, otherwise, declares }): Finding[] => {
      if (declares || continuesChain(node) || !standsInBlock(node)) return [];
      const statement = node.parent!.type === "expression_statement" ? node.parent! : node;
      const [before, after] = [-1, 1].map((offset) => statement.parent!.children[statement.place + offset]);
      // The last of a row of checks reads best like the others.
      if (!otherwise && before && IFS.has(bare(before).type)) return [];
      const other = otherwise ?? after;
      const [first, second] = [truthReturned(body, program), other && truthReturned(other, program)];
      const isTruth = /^(==|!=|<|>|<=|>=|===|!==|in|is|not in|is not)$/.test(
        operandsOf(condition)?.operator ?? "",
      );
      const isLoose = /^(python|javascript|typescript|c)$/.test(program.language.name);
      if (!first || !second || first === second || (isLoose && !isTruth)) return [];
      const what = `${first === "true" ? "" : "the opposite of "}the condition`;
      return [
        {
          at: condition,
          message: `This branch only turns its condition into true or false. Return ${what} directly.`,
        },
      ];
    }),
};

export const identicalBranches: Rule = {
  name: "identical-branches",
  title: "Branches that do the same",
  worth: 7,
  eases: ["cyclomatic", "lines"],
  find: (program) =>
    twoWay(program).flatMap(({ node, condition, body, otherwise }): Finding[] => {
      if (continuesChain(node) || statementsOf(body).length === 0 || !program.areAlike(body, otherwise))
        return [];
      const message =
        "Both branches of this `if` do the same. If one was meant to differ, mend it; otherwise keep the code once, outside the `if`.";
      return [{ at: condition, also: [otherwise], message }];
    }),
};

export const emptyBranch: Rule = {
  name: "empty-branch",
  title: "An empty branch",
  worth: 3,
  eases: ["cyclomatic", "lines"],
  summary: (count) =>
    `${count} branches do nothing. Keep only the branches that do something, turning conditions round where needed.`,
  find(program) {
    // A comment inside says that the branch is empty on purpose.
    const isEmpty = (body: Node): boolean =>
      body.end - body.start < 200 && /^(\{\s*\}|;|pass)$/.test(program.textOf(body));
    return branchings(program).flatMap(({ node, condition, body, keyword, otherwise }): Finding[] => {
      if (otherwise && isBranching(otherwise)) return [];
      if (keyword && otherwise && isEmpty(otherwise))
        return [{ at: keyword, message: "This `else` does nothing. Leave it out." }];
      if (!isEmpty(body) || continuesChain(node)) return [];
      if (otherwise)
        return [
          {
            at: condition,
            message:
              "This branch does nothing, and the work is in its `else`. Turn the condition round and keep one branch.",
          },
        ];
      if (program.textOf(body) !== ";" || !isPure(condition, program)) return [];
      const message =
        "The `;` ends this `if`, so what follows runs whatever the condition. Take the `;` out if that was not meant.";
      return [{ at: condition, message, degree: 3 }];
    });
  },
};
