import type { Flow } from "./flow.ts";
import { Role, type RoleTree } from "./roles.ts";
import type { Unit } from "./units.ts";

/** Whether a function only defines another, which may be decorated, and then returns. */
function isDecorator(tree: RoleTree, { node }: Unit): boolean {
  const [first, second, ...rest] = node.children.findLast((child) => tree.is(child, Role.body))!.children;
  const defines = tree.is(first, Role.function) || first?.children[0]?.type === "decorator";
  return defines && second?.children[0]?.type === "return" && rest.length === 0;
}

/**
 * Each unit's cognitive complexity includes that of the functions in it, which stand one level deeper. So unit 0
 * gets that of the whole file.
 */
export function cognitiveTotals(
  tree: RoleTree,
  units: readonly Unit[],
  flows: readonly Flow[],
  recursive: readonly boolean[],
): number[] {
  const { flatFunctions } = tree.language.metrics;
  const totals = flows.map(({ cognitive }, unit) => cognitive + Number(recursive[unit]));
  const structures = flows.map((flow) => flow.structures);
  const nests = units.map((unit, index) => {
    if (index === 0) return false;
    if (flatFunctions === "namespaces") return unit.outer > 0 || flows[index]!.structures > 0;
    return !(flatFunctions === "decorators" && isDecorator(tree, unit));
  });
  for (let unit = units.length - 1; unit > 0; unit--) {
    const { outer } = units[unit]!;
    totals[outer]! += totals[unit]! + structures[unit]! * (flows[unit]!.level + Number(nests[outer]));
    structures[outer]! += structures[unit]!;
  }
  return totals;
}
