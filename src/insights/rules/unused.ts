import type { Span } from "../../syntax/parser.ts";
import { analyse } from "../analysis/analyse.ts";
import type { Program } from "./program.ts";
import { type Finding, quoted, type Rule } from "./rule.ts";
import { unusedByName } from "./unused/by-name.ts";
import { afterJumps } from "./unused/jumps.ts";
import { unread } from "./unused/unread.ts";
import type { Unused } from "./unused/uses.ts";

interface Waste {
  readonly unused: readonly Unused[];
  readonly unreachable: readonly Span[];
}

function findWaste(program: Program): Waste {
  if (!/^(c|cpp|python)$/.test(program.language.name))
    return { unused: unusedByName(program), unreachable: afterJumps(program) };
  const { unused, unreachable } = analyse(program, program.isShared);
  const leanedOn = new Set(
    unused.flatMap(
      (each) =>
        program
          .textOf(each)
          .match(/\w+/g)
          ?.filter((word) => word !== each.name) ?? [],
    ),
  );
  // A function's prototype and its definition are one finding, at the latter.
  const functions = new Map(
    unused.filter(({ kind }) => kind === "function").map((each) => [each.name, each]),
  );
  const proven = unused
    .filter((each) => each.kind !== "function" || functions.get(each.name) === each)
    .map(
      ({ kind, name, start, end }): Unused => ({
        kind: kind === "constant" ? "variable" : kind,
        ...{ name, start, end },
        servesUnused: kind !== "include" && leanedOn.has(name),
      }),
    );
  const names = new Set(proven.map(({ name }) => name));
  const further = unread(program).filter(
    ({ name, kind }) => !names.has(name) && (kind === "variable" || !program.isShared),
  );
  return { unused: [...proven, ...further], unreachable };
}

const found = new WeakMap<Program, Waste>();

function wasteIn(program: Program): Waste {
  const waste = found.get(program) ?? findWaste(program);
  found.set(program, waste);
  return waste;
}

function unusedRule(
  kind: Unused["kind"],
  worth: number,
  message: (name: string, hasEffect?: boolean) => string,
  advice: string = "Delete them with the other unused code.",
): Rule {
  return {
    name: `unused-${kind}`,
    title: `An unused ${kind}`,
    worth,
    eases: ["lines", "volume"],
    needsWholeFile: true,
    summary: (count, names) => `${count} ${kind}s play no part in this program: ${names}. ${advice}`,
    find: (program) =>
      wasteIn(program)
        .unused.filter((each) => each.kind === kind)
        .map(
          (each): Finding => ({
            at: { start: each.start, end: each.start },
            name: quoted(each.name),
            message: each.servesUnused
              ? `No code that is in use needs ${quoted(each.name)}. Delete it, with the unused code that names it.`
              : message(quoted(each.name), each.hasEffect),
          }),
        ),
  };
}

export const unusedRules: readonly Rule[] = [
  unusedRule(
    "variable",
    5,
    (name, hasEffect) =>
      hasEffect
        ? `The value of ${name} is never used. Check whether it should be; if not, drop the variable and keep any call that has to happen.`
        : `${name} is never used. Check whether it should be; if not, delete it.`,
    "Check whether they should be; if not, delete them, but keep any call that has to happen.",
  ),
  unusedRule(
    "function",
    5,
    (name) => `Nothing that runs in this file calls ${name}. Delete it, unless another file needs it.`,
    "Delete them, unless another file needs them.",
  ),
  unusedRule("import", 3, (name) => `${name} is imported but never used. Take it out.`, "Take them out."),
  unusedRule(
    "include",
    2,
    (name) => `Nothing from ${name} is used. Take the \`#include\` out.`,
    "Take them out.",
  ),
  unusedRule(
    "macro",
    3,
    (name) => `The macro ${name} is never used. Delete it.`,
    "Delete them with the other unused code, so that a reader meets only what matters.",
  ),
  unusedRule("type", 3, (name) => `The type ${name} is never used. Delete it.`),
];

export const unreachableCode: Rule = {
  name: "unreachable-code",
  title: "Code that can never run",
  worth: 8,
  eases: ["lines", "volume"],
  needsWholeFile: true,
  summary: (count) => `Code in ${count} places can never run. Move it to where it can, or delete it.`,
  find: (program) =>
    wasteIn(program).unreachable.map((at) => ({
      at,
      message: `This code can never run: ${"cause" in at && at.cause === "false-condition" ? "its condition is always false" : "every way to it leaves first"}. Move it to where it can run, or delete it.`,
    })),
};
