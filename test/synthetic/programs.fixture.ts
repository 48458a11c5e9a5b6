// Synthetic answers that really differ, for tests of copies. The synthetic course's students all share one solution.

import { Random } from "../../src/core/random.ts";

export interface Manner {
  /** Decides the names. */
  readonly names?: string;
  readonly indent?: string;
  readonly loops?: "for" | "while";
  readonly comment?: string;
  /** A statement that does nothing stands after every few others. */
  readonly deadCode?: boolean;
  /** Functions come in the other order, and so do neighbouring statements. */
  readonly reordered?: boolean;
}

/** A C function whose structure only the seed decides. */
export function routine(seed: number, manner: Manner = {}): string {
  const { names = "v", indent = "  ", loops = "for", comment, deadCode, reordered } = manner;
  const random = new Random(seed, "programs");
  const below = (limit) => random.below(limit);
  const one = (items) => items[below(items.length)];
  const name = () => names + one([..."abcd"]);
  const term = () => one([name, name, () => String(below(40)), () => `${names}t[${name()}]`])();
  const sum = () =>
    Array.from({ length: 2 + below(2) }, term).reduce((all, next) => `${all} ${one([..."+-*/%"])} ${next}`);
  const simple = () => `${name()} ${one(["=", "+=", "-=", "*="])} ${sum()};`;
  const pair = () => (reordered ? [simple(), simple()].reverse() : [simple(), simple()]);
  const blocks = Array.from({ length: 4 }, (_, at) => {
    const [test, body] = [
      `${name()} ${one(["<", ">", "!=", "<="])} ${sum()}`,
      pair().map((line) => indent + line),
    ];
    const dead = deadCode ? [`int spare${at} = ${at};`] : [];
    if (at % 2 === 0) return [`if (${test}) {`, ...body, "}", ...dead];
    const index = `${names}i`;
    if (loops === "for") return [`for (${index} = 0; ${test}; ${index}++) {`, ...body, "}", ...dead];
    return [`${index} = 0;`, `while (${test}) {`, ...body, `${indent}${index} += 1;`, "}", ...dead];
  });
  const lines = [...(comment ? [`// ${comment}`] : []), ...blocks.flat(), `return ${sum()};`];
  return `int ${names}f${seed}(int ${names}a, int ${names}b, int ${names}c, int ${names}d) {\n${lines.map((line) => `${indent}${line}\n`).join("")}}\n`;
}

/** A file of two functions. */
export function program(seed: number, manner: Manner = {}): string {
  const routines = [routine(2 * seed, manner), routine(2 * seed + 1, manner)];
  return `#include <stdio.h>\n\n${(manner.reordered ? routines.reverse() : routines).join("\n")}`;
}
