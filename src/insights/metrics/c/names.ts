import type { Node } from "../../../syntax/tree.ts";
import { Role, type RoleTree } from "../roles.ts";

const DECLARATOR: RegExp = /_declarator$|^qualified_identifier$/;

/** C wraps a function's name in the parts of its type. */
export function declaredName(tree: RoleTree, definition: Node): Node | undefined {
  // The last is taken, as a return type may be qualified too.
  const inner = ({ children }: Node): Node | undefined =>
    children.findLast((child) => tree.is(child, Role.name) || DECLARATOR.test(child.type));
  let name: Node | undefined;
  for (let node = inner(definition); node; node = inner(node)) {
    if (node.type === "operator_cast") return node;
    if (tree.is(node, Role.name)) name = node.children[0];
  }
  return name;
}
