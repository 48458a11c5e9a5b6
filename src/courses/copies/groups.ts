import { DisjointSets } from "../../core/disjoint-sets.ts";
import { indicesByValue, pick } from "../../core/lists.ts";

export interface Link {
  readonly a: number;
  readonly b: number;
  readonly score: number;
}

export interface LinkedGroup<L> {
  readonly members: readonly number[];
  /** Strongest first. */
  readonly links: readonly L[];
}

/** In a larger group, only the strongest links that connect it are kept. */
const MOST_FULLY_LINKED: number = 5;

/** Joins links into groups, the strongest first, by Kruskal's algorithm. */
export function toGroups<L extends Link>(links: readonly L[]): LinkedGroup<L>[] {
  const sorted = links.toSorted((x, y) => y.score - x.score);
  const sets = new DisjointSets();
  const connecting = new Set(sorted.filter(({ a, b }) => sets.join(a, b)));
  return [...indicesByValue(sorted.map(({ a }) => sets.find(a))).values()].map((positions) => {
    const own = pick(sorted, positions);
    const members = [...new Set(own.flatMap(({ a, b }) => [a, b]))];
    return {
      members,
      links: members.length > MOST_FULLY_LINKED ? own.filter((link) => connecting.has(link)) : own,
    };
  });
}
