import type { Flow } from "./flow.ts";
import { isDocstring } from "./mask.ts";
import type { Nodes } from "./nodes.ts";
import { Role, type Rules } from "./rules.ts";
import type { Unit } from "./units.ts";

/** A Python function that only defines another and returns. */
function isDecorator(nodes: Nodes, { node }: Unit, rules: Rules): boolean {
  const body = nodes.children(node).findLast((child) => nodes.is(child, Role.body))!;
  const [first, second, ...rest] = nodes
    .children(body)
    .filter((child) => !nodes.is(child, Role.comment) && !isDocstring(nodes, child, rules))
    .map((child) => nodes.type(child));
  return (
    /^(?:function|decorated)_definition$/.test(first ?? "") &&
    second === "return_statement" &&
    rest.length === 0
  );
}

/**
 * Each unit's cognitive complexity with that of the functions in it, which stand one level deeper. Unit 0 so gets
 * the whole file's.
 */
export function cognitiveTotals(
  nodes: Nodes,
  units: readonly Unit[],
  flows: readonly Flow[],
  recursive: readonly boolean[],
  rules: Rules,
): number[] {
  const totals = flows.map(({ cognitive }, unit) => cognitive + Number(recursive[unit]));
  const structures = flows.map((flow) => flow.structures);
  const nests = units.map((unit, index) => {
    if (index === 0) return false;
    if (rules.flatFunctions === "namespaces") return unit.outer > 0 || flows[index]!.structures > 0;
    return !(rules.flatFunctions === "decorators" && isDecorator(nodes, unit, rules));
  });
  for (let unit = units.length - 1; unit > 0; unit--) {
    const { outer } = units[unit]!;
    totals[outer]! += totals[unit]! + structures[unit]! * (flows[unit]!.level + Number(nests[outer]));
    structures[outer]! += structures[unit]!;
  }
  return totals;
}
