import type { SyntaxTree } from "../../syntax/parser.ts";
import { Role, type Rules } from "./rules.ts";

/** A syntax tree with each node's roles, and the ways from a node to its children. */
export class Nodes {
  readonly count: number;
  readonly parents: readonly number[];
  readonly starts: readonly number[];
  readonly ends: readonly number[];
  /** None for a keyword that shares its name with a type of node, as `lambda` does. */
  readonly roles: Int32Array;
  /** The first node that is not within each. */
  readonly after: Int32Array;
  private readonly tree: SyntaxTree;

  constructor(tree: SyntaxTree, rules: Rules) {
    const { types, typeNames, parents } = tree;
    const roles = rules.rolesOf(typeNames);
    this.tree = tree;
    this.count = types.length;
    this.parents = parents;
    this.starts = tree.starts;
    this.ends = tree.ends;
    this.roles = new Int32Array(this.count);
    this.after = new Int32Array(this.count);
    for (let node = this.count - 1; node >= 0; node--) {
      const isLeaf = this.after[node] === 0;
      if (isLeaf) this.after[node] = node + 1;
      if (node > 0) this.after[parents[node]!] ||= this.after[node]!;
      const role = roles[types[node]!]!;
      const isKeyword = role && isLeaf && rules.language.keywords.includes(this.type(node));
      this.roles[node] = isKeyword ? role & Role.namingKeyword : role;
    }
  }

  /** Empty for a node that does not exist, such as the root's parent. */
  type(node: number): string {
    return this.tree.typeNames[this.tree.types[node]!] ?? "";
  }

  is(node: number, roles: number): boolean {
    return (this.roles[node]! & roles) !== 0;
  }

  children(node: number): number[] {
    const children: number[] = [];
    for (let child = node + 1; child < this.after[node]!; child = this.after[child]!) children.push(child);
    return children;
  }
}
