import { indicesByValue } from "../../core/lists.ts";
import type { CallSite } from "./halstead.ts";
import type { Unit } from "./units.ts";

const QUALIFIER: RegExp = /(\w*)(?:\.|->|::)$/;
const OWN: readonly string[] = ["this", "self", "Self", "cls"];
const NEAR = 40;

/** The nodes that can be reached from `start` and are not yet `seen`, each after all that it leads to. */
function explore(edges: readonly (readonly number[])[], start: number, seen: Uint8Array): number[] {
  const finished: number[] = [];
  const path = seen[start] ? [] : [{ node: start, next: 0 }];
  seen[start] = 1;
  for (let step = path.at(-1); step; step = path.at(-1)) {
    const target = edges[step.node]![step.next++];
    if (target === undefined) finished.push(path.pop()!.node);
    else if (!seen[target]) {
      seen[target] = 1;
      path.push({ node: target, next: 0 });
    }
  }
  return finished;
}

/** Whether each node is on a cycle, by Kosaraju's algorithm for strongly connected components. */
function onCycles(edges: readonly (readonly number[])[]): boolean[] {
  const reversed = edges.map((): number[] => []);
  for (const [from, targets] of edges.entries()) for (const target of targets) reversed[target]!.push(from);
  const seen = new Uint8Array(edges.length);
  const order = edges.flatMap((_, node) => explore(edges, node, seen)).reverse();
  const cyclic = edges.map((targets, node) => targets.includes(node));
  seen.fill(0);
  for (const start of order) {
    const component = explore(reversed, start, seen);
    if (component.length > 1) for (const node of component) cyclic[node] = true;
  }
  return cyclic;
}

/** Which units call themselves, directly or not. A name that several functions share is not followed. */
export function recursiveUnits(
  code: string,
  units: readonly Unit[],
  calls: readonly CallSite[],
  receiverPattern?: RegExp,
): boolean[] {
  const named = indicesByValue(units.map(({ name }) => name.replace(/^.*::/, "")));
  const edges = units.map((): number[] => []);
  for (const { unit, name, start } of calls) {
    const targets = named.get(name);
    if (targets?.length !== 1) continue;
    const target = units[targets[0]!]!;
    if (start >= target.nameStart && start < target.nameStart + target.name.length) continue;
    const qualifier = QUALIFIER.exec(code.slice(Math.max(0, start - NEAR), start))?.[1];
    const receiver = receiverPattern?.exec(code.slice(units[unit]!.start, units[unit]!.start + NEAR))?.[1];
    if (qualifier === undefined ? !target.isMember : OWN.includes(qualifier) || qualifier === receiver)
      edges[unit]!.push(targets[0]!);
  }
  return onCycles(edges);
}
