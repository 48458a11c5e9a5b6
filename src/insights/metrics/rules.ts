import { type Language, type MetricsTable, typesOf, wordList } from "../../syntax/language.ts";

/** What a type of node means to the metrics. A node may have several roles. */
export const Role = {
  function: 1 << 0,
  lambda: 1 << 1,
  initialiser: 1 << 2,
  arrowFunction: 1 << 3,
  name: 1 << 4,
  namingKeyword: 1 << 5,
  binding: 1 << 6,
  body: 1 << 7,
  class: 1 << 8,
  branch: 1 << 9,
  elseIf: 1 << 10,
  loop: 1 << 11,
  switch: 1 << 12,
  handler: 1 << 13,
  ternary: 1 << 14,
  decision: 1 << 15,
  arm: 1 << 16,
  jump: 1 << 17,
  label: 1 << 18,
  logical: 1 << 19,
  directive: 1 << 20,
  literal: 1 << 21,
  interpolation: 1 << 22,
  interpolationMark: 1 << 23,
  softKeyword: 1 << 24,
  comment: 1 << 25,
  declaration: 1 << 26,
  wrapper: 1 << 27,
  unstructured: 1 << 28,
  statement: 1 << 29,
} as const;

export interface Rules extends MetricsTable {
  readonly preprocessed?: boolean;
  readonly language: Language;
  /** Matches a number or a name in its first group, or else an operator. */
  readonly token: RegExp;
  readonly notOperands: ReadonlySet<string>;
  /** By type number. */
  rolesOf(typeNames: readonly string[]): Int32Array;
}

const OPERATORS =
  "<<= >>= ++ -- += -= *= /= %= &= |= ^= == != <= >= && || << >> -> :: + - * / % = < > ! ~ & | ^ . ? :";
// Repeats are bounded, as a run of millions would overflow V8's stack.
const NUMBER = String.raw`0[xX](?:[pP][+-]|['.]?\w){1,999}|(?:(?<![.\w)\]])\.)?\d(?:[eE][+-]\d|'?\w|\.(?![.A-DG-Za-dg-z_]|[eEfF][A-Za-z_])){0,999}`;
const NAME = String.raw`[A-Za-z_$\u00aa-\u1fff\u3001-\ufefe][\w$\u00aa-\u1fff\u3001-\ufefe]{0,9999}`;
/** The parts of a loop or a branch that are nested in it, as its condition is not. */
const STATEMENT: RegExp = /(?:statement|block|_body|_case|_loop|_arm)$/;
/** C's keyword lists have these, but to the thesis they are names. */
const DIRECTIVES: readonly string[] = wordList("ifdef ifndef endif pragma");

function rolesFor(language: Language, typeNames: readonly string[]): Int32Array {
  const roles = new Map<string, number>();
  const give = (types: readonly string[], role: number): void => {
    for (const type of types) roles.set(type, (roles.get(type) ?? 0) | role);
  };
  const { otherFunction = "", initialiser = "", ...nodes } = language.metrics.nodes;
  for (const [role, types] of Object.entries(nodes)) give(wordList(types), Role[role as keyof typeof nodes]);
  give([...typesOf(language, "functions"), ...wordList(otherFunction)], Role.function);
  give(wordList(initialiser), Role.function | Role.initialiser);
  give(typesOf(language, "lambdas"), Role.lambda);
  give(typesOf(language, "blocks", "functionBodies"), Role.body);
  give(typesOf(language, "branches"), Role.branch);
  give(typesOf(language, "elseIfs"), Role.branch | Role.elseIf);
  give(typesOf(language, "loops", "doLoops"), Role.loop);
  give(typesOf(language, "switches"), Role.switch);
  give(typesOf(language, "handlers"), Role.handler);
  give(typesOf(language, "ternaries"), Role.ternary);
  give(typesOf(language, "binaries"), Role.logical);
  give(typesOf(language, "strings"), Role.literal);
  give(language.comments, Role.comment);
  give(["ERROR"], Role.unstructured);
  give(
    typeNames.filter((type) => STATEMENT.test(type)),
    Role.statement,
  );
  return Int32Array.from(typeNames, (type) => roles.get(type) ?? 0);
}

function compile(language: Language): Rules {
  const table = language.metrics;
  const operators = wordList(`${OPERATORS} ${table.operators}`)
    .sort((a, b) => b.length - a.length)
    .map((operator) => operator.replace(/[^\w]/g, "\\$&").replace(/^\\\?\\\.$/, "$&(?!\\d)"));
  const roles = new WeakMap<readonly string[], Int32Array>();
  return {
    ...table,
    preprocessed: language.dialect.preprocessed,
    language,
    token: new RegExp(`(${NAME}|${NUMBER})|${operators.join("|")}`, "g"),
    notOperands: new Set([
      ...language.keywords.filter((word) => !DIRECTIVES.includes(word)),
      ...wordList(`main ${table.words ?? ""}`),
    ]),
    rolesOf(typeNames) {
      if (!roles.has(typeNames)) roles.set(typeNames, rolesFor(language, typeNames));
      return roles.get(typeNames)!;
    },
  };
}

const compiled = new Map<Language, Rules>();

export function rulesOf(language: Language): Rules {
  if (!compiled.has(language)) compiled.set(language, compile(language));
  return compiled.get(language)!;
}
