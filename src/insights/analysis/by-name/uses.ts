import { countUpTo } from "../../../core/lists.ts";
import type { Node } from "../../../syntax/tree.ts";
import { siblingOf } from "../../../syntax/tree.ts";
import type { Unused } from "../findings.ts";
import type { Program } from "../program.ts";

export function unused(kind: Unused["kind"], name: Node, program: Program): Unused {
  return { kind, name: program.textOf(name), start: name.start, end: name.end };
}

/** The whole left side of a statement that only stores a value. */
function isOnlyStored(name: Node): boolean {
  const { parent } = name;
  return (
    name.place === 0 &&
    (parent?.type === "assignment_expression" || parent?.type === "assignment") &&
    parent.parent?.type === "expression_statement" &&
    siblingOf(name, 1)?.type === "="
  );
}

/** Where each word stands. It knows no scopes, so a namesake counts as a use and nothing is called unused wrongly. */
export class Uses {
  private readonly program: Program;
  private readonly mentions = new Map<string, number[]>();
  private readonly reads = new Map<string, number[]>();

  constructor(program: Program) {
    this.program = program;
    for (const node of program.nodes) {
      if (node.children.length > 0) continue;
      // Rust's format strings name variables, and reflection names members.
      for (const word of program.textOf(node).match(/[\p{L}\p{N}_$]+/gu) ?? []) {
        for (const places of isOnlyStored(node) ? [this.mentions] : [this.mentions, this.reads]) {
          if (!places.has(word)) places.set(word, []);
          places.get(word)!.push(node.index);
        }
      }
    }
  }

  /** Whether the name stands in `scope` anywhere but in `own`. */
  isMentioned(name: Node, scope: Node, own: Node = name): boolean {
    return this.count(this.mentions, name, scope) > this.count(this.mentions, name, own);
  }

  isRead(name: Node, scope: Node): boolean {
    return this.count(this.reads, name, scope) > this.count(this.reads, name, name);
  }

  private count(places: Map<string, number[]>, name: Node, { index, last }: Node): number {
    const indices = places.get(this.program.textOf(name).replace(/^(r?#|@)/, "")) ?? [];
    return countUpTo(indices, last) - countUpTo(indices, index - 1);
  }
}
