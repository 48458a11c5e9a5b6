import { range } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Disc extends Point {
  readonly radius: number;
}

/** The space between discs. The files within a disc lie about 1 apart. */
const GAP = 1;
const SPREAD = 0.62;
const GOLDEN_ANGLE: number = Math.PI * (3 - Math.sqrt(5));

/** The `rank`th seed of a sunflower head, which covers the plane evenly from the middle outwards. */
export function seedAround({ x, y }: Point, rank: number, turn: number = 0): Point {
  const distance = SPREAD * Math.sqrt(rank + 0.5);
  const angle = turn + rank * GOLDEN_ANGLE;
  return { x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle) };
}

/**
 * A disc for each set of files, largest first, each at the free place closest to the earlier one that it most
 * resembles. No projection to a plane could keep hundreds of unrelated styles apart; this keeps only neighbours.
 */
export function placeDiscs(
  sizes: readonly number[],
  similarity: (one: number, other: number) => number,
  seed: number,
): Disc[] {
  const random = new Random(seed, "map");
  const discs: Disc[] = [];
  /** How far each disc's surroundings are known to be too full for a disc of a given size. */
  const searched = new Map<string, number>();
  const turns = sizes.map(() => 2 * Math.PI * random.fraction());
  for (const [index, size] of sizes.entries()) {
    const radius = size === 1 ? 0.5 : SPREAD * Math.sqrt(size) + 0.6;
    if (index === 0) {
      discs.push({ x: 0, y: 0, radius });
      continue;
    }
    const anchor = range(index).reduce((best, other) =>
      similarity(index, other) > similarity(index, best) ? other : best,
    );
    let obstacle: Disc | undefined = discs[anchor]!;
    for (let rank = searched.get(`${anchor} ${size}`) ?? 0; obstacle; rank++) {
      const { x, y } = seedAround(discs[anchor]!, rank, turns[anchor]);
      const blocks = (disc: Disc): boolean =>
        (disc.x - x) ** 2 + (disc.y - y) ** 2 < (disc.radius + radius + GAP) ** 2;
      if (!blocks(obstacle)) obstacle = discs.find(blocks);
      if (obstacle) continue;
      discs.push({ x, y, radius });
      searched.set(`${anchor} ${size}`, rank);
    }
  }
  return discs;
}
