import { type Language, typesOf, wordList } from "../../syntax/language.ts";
import type { SyntaxTree } from "../../syntax/parser.ts";
import { type Node, Tree } from "../../syntax/tree.ts";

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

/** Grammars name their statements and bodies alike. */
const STATEMENT: RegExp = /(?:statement|block|_body|_case|_loop)$/;

function rolesByType(language: Language, typeNames: readonly string[]): Map<string, number> {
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
  give(["ERROR"], Role.unstructured);
  give([...typeNames.filter((type) => STATEMENT.test(type)), ...wordList(nodes.arm)], Role.statement);
  return roles;
}

/** By each grammar's list of type names. */
const knownRoles = new WeakMap<readonly string[], Map<string, number>>();

/** A tree whose nodes' roles are looked up once, as the metrics ask for them many times. */
export class RoleTree extends Tree {
  private readonly roles: Int32Array;

  constructor(text: string, language: Language, flat: SyntaxTree) {
    super(text, language, flat);
    const byType = knownRoles.get(flat.typeNames) ?? rolesByType(language, flat.typeNames);
    knownRoles.set(flat.typeNames, byType);
    this.roles = new Int32Array(this.nodes.length);
    for (const { type, children, index } of this.nodes) {
      const roles = byType.get(type);
      if (!roles) continue;
      // A keyword may share its name with a type of node, as `lambda` does.
      const isKeyword = children.length === 0 && language.keywords.includes(type);
      this.roles[index] = isKeyword ? roles & Role.namingKeyword : roles;
    }
  }

  /** Whether the node has any of the roles. */
  is(node: Node | undefined, roles: number): boolean {
    return node !== undefined && (this.roles[node.index]! & roles) !== 0;
  }
}
