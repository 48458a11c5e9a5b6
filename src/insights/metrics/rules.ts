import { type Language, wordList } from "../../syntax/language.ts";
import { type Table, tables } from "./tables.ts";

/** What a type of node means to the metrics. A node may have several roles. */
export const Role = {
  function: 1 << 0,
  lambda: 1 << 1,
  name: 1 << 2,
  body: 1 << 3,
  branch: 1 << 4,
  loop: 1 << 5,
  selection: 1 << 6,
  handler: 1 << 7,
  ternary: 1 << 8,
  decision: 1 << 9,
  arm: 1 << 10,
  jump: 1 << 11,
  literal: 1 << 12,
  hole: 1 << 13,
  comment: 1 << 14,
  declaration: 1 << 15,
  binary: 1 << 16,
  loose: 1 << 17,
  statement: 1 << 18,
  class: 1 << 19,
} as const;

export interface Rules extends Table {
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

function rolesFor(table: Table, language: Language, typeNames: readonly string[]): Int32Array {
  const roles = new Map<string, number>();
  const give = (types: readonly string[], role: number): void => {
    for (const type of types) roles.set(type, (roles.get(type) ?? 0) | role);
  };
  for (const [role, types] of Object.entries(table.nodes))
    give(wordList(types), Role[role as keyof typeof Role]);
  give(language.comments, Role.comment);
  give(language.structure.blocks, Role.body);
  give(language.structure.loops, Role.loop);
  give(language.structure.functions, Role.function);
  give(language.structure.strings, Role.literal);
  give(["binary_expression"], Role.binary);
  give(["ERROR"], Role.loose);
  give(
    typeNames.filter((type) => STATEMENT.test(type)),
    Role.statement,
  );
  return Int32Array.from(typeNames, (type) => roles.get(type) ?? 0);
}

function compile(language: Language): Rules {
  const table = tables[language.name]!;
  const operators = wordList(`${OPERATORS} ${table.operators}`)
    .sort((a, b) => b.length - a.length)
    .map((operator) => operator.replace(/[^\w]/g, "\\$&").replace(/^\\\?\\\.$/, "$&(?!\\d)"));
  const roles = new WeakMap<readonly string[], Int32Array>();
  return {
    ...table,
    language,
    token: new RegExp(`(${NAME}|${NUMBER})|${operators.join("|")}`, "g"),
    notOperands: new Set([
      ...language.keywords.filter((word) => !DIRECTIVES.includes(word)),
      ...wordList(`main ${table.words ?? ""}`),
    ]),
    rolesOf(typeNames) {
      if (!roles.has(typeNames)) roles.set(typeNames, rolesFor(table, language, typeNames));
      return roles.get(typeNames)!;
    },
  };
}

const compiled = new Map<Language, Rules>();

export function rulesOf(language: Language): Rules {
  if (!compiled.has(language)) compiled.set(language, compile(language));
  return compiled.get(language)!;
}
