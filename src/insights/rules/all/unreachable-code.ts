import type { Unreachable } from "../../analysis/findings.ts";
import { unreachableIn } from "../../analysis/unreachable.ts";
import type { Finding, Rule } from "../rule.ts";

export const unreachableCode: Rule<Finding & { readonly at: Unreachable }> = {
  name: "unreachable-code",
  advice: {
    title: "Code that can never run",
    description: "Code follows a jump, or stands under a condition that is always false.",
    remedy: "Move it to where it can run, or delete it.",
    worth: 8,
    causes: ["lines", "volume"],
    needsWholeFile: true,
    summary: (count) => `Code in ${count} places can never run. Move it to where it can, or delete it.`,
  },
  find: (program) =>
    unreachableIn(program).map((at) => ({
      at,
      message: `This code can never run: ${at.cause === "jump" ? "every way to it leaves first" : "its condition is always false"}. Move it to where it can run, or delete it.`,
    })),
  fix({ at: { start, end, cause, isRemovable } }) {
    const message = `Removed code ${cause === "jump" ? "that can never be reached" : "whose condition is always false"}.`;
    return isRemovable ? { start, end, message, removals: [{ start, end }] } : undefined;
  },
};
