import { groupedBy, indicesByValue } from "../../core/lists.ts";
import { roundedQuality } from "../../insights/metrics/formulas.ts";
import type { UnsplitPair } from "./pair.ts";
import { cosinesAmong } from "./similarity.ts";

export interface PairCandidate {
  readonly id: string;
  readonly task: string;
  readonly language: string;
  readonly source: string;
  readonly quality: number;
  /** These two come from the user's own attributes. */
  readonly region?: string;
  readonly expertise?: string;
}

export interface PairingRules {
  /** The Quality, to two decimals, from which a program is compliant. */
  readonly threshold: number;
  readonly minSimilarity: number;
  /** Only authors of this expertise supply targets. Anyone does, unless it is set. */
  readonly targetExpertise?: string;
}

export type Unpaired = "no-target" | "dissimilar" | "middling" | "repeat";

export interface Pairing {
  readonly pairs: readonly UnsplitPair[];
  /** Why each solution that is neither a source nor a target was left out, by its id. */
  readonly unpaired: ReadonlyMap<string, Unpaired>;
}

/** Abdullah's figures (PhD thesis, University of Lethbridge, 2025). */
export const defaultPairingRules = { threshold: 0.45, minSimilarity: 0.6, identityAbove: 0.52 } as const;

/** A program with no target in its own region gets one from the region that has the most programs. */
function commonestRegion(solutions: readonly PairCandidate[]): string | undefined {
  const regions = indicesByValue(solutions.flatMap(({ region }) => region ?? []));
  return [...regions].sort(([a, inA], [b, inB]) => inB.length - inA.length || (a < b ? -1 : 1))[0]?.[0];
}

function pairTask(
  solutions: readonly PairCandidate[],
  { threshold, minSimilarity, targetExpertise }: PairingRules,
  defaultRegion: string | undefined,
): (UnsplitPair | Unpaired)[] {
  const complies = ({ quality }: PairCandidate): boolean => roundedQuality(quality) >= threshold;
  const isFit = (each: PairCandidate): boolean =>
    complies(each) && (targetExpertise === undefined || each.expertise === targetExpertise);
  const worstFirst = [...solutions.entries()]
    .filter(([, each]) => isFit(each))
    .sort(([, a], [, b]) => a.quality - b.quality);
  const bestOf = new Map(worstFirst.map(([at, { region }]) => [region, at]));
  const fallback = bestOf.get(defaultRegion) ?? worstFirst.at(-1)?.[0];
  const cosine = cosinesAmong(solutions.map(({ source }) => source));
  return solutions.map((solution, at) => {
    const { id, task, language, source, quality, region } = solution;
    const isIdentity = complies(solution);
    if (isIdentity && quality <= defaultPairingRules.identityAbove) return "middling";
    const targetAt = isIdentity ? at : ((region === undefined ? undefined : bestOf.get(region)) ?? fallback);
    if (targetAt === undefined) return "no-target";
    const similarity = isIdentity ? 1 : cosine(at, targetAt);
    if (similarity < minSimilarity) return "dissimilar";
    const target = solutions[targetAt]!;
    return {
      id,
      kind: isIdentity ? "identity" : "transformation",
      task,
      language,
      targetId: target.id,
      similarity,
      sourceQuality: quality,
      targetQuality: target.quality,
      source,
      target: target.source,
    };
  });
}

/** Pairs each poor program with the best of its task, language and region, and each very good one with itself. */
export function pairUp(given: readonly PairCandidate[], rules: PairingRules): Pairing {
  const unpaired = new Map<string, Unpaired>();
  const sorted = given.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  // A copy could fall on the other side of a split.
  const solutions = [...groupedBy(sorted, ({ source }) => source.trim()).values()].map(
    ([first, ...copies]) => {
      for (const { id } of copies) unpaired.set(id, "repeat");
      return first!;
    },
  );
  const defaultRegion = commonestRegion(solutions);
  const pairs: UnsplitPair[] = [];
  for (const ofTask of groupedBy(solutions, ({ language, task }) => `${language}/${task}`).values()) {
    for (const [at, outcome] of pairTask(ofTask, rules, defaultRegion).entries()) {
      if (typeof outcome === "string") unpaired.set(ofTask[at]!.id, outcome);
      else pairs.push(outcome);
    }
  }
  for (const { targetId } of pairs) unpaired.delete(targetId);
  return { pairs, unpaired };
}
