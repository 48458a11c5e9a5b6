import { groupedBy } from "../../../core/lists.ts";
import { Random } from "../../../core/random.ts";
import type { PreparedWork } from "../../recipes/fitting.ts";
import { columnsOf } from "../../recipes/preparation.ts";
import { entropy, informationGain } from "./information-gain.ts";
import type { Analyses, AnalysisBasis } from "./schema.ts";

const MOST_OF_A_CATEGORY = 50;

/** With many authors and few files any column seems to tell something, so each is also tried on shuffled authors. */
export function rankByGain(prepared: PreparedWork, basis: AnalysisBasis, seed: number): Analyses["gain"] {
  const gains = informationGain(prepared);
  const labels = Int32Array.from(new Random(seed, "gain by chance").shuffled(prepared.labels));
  const byChance = informationGain({ ...prepared, labels });
  const all = columnsOf(prepared.preparation)
    .map(({ name, category }, column) => ({
      name,
      category,
      gain: gains[column]!,
      byChance: byChance[column]!,
    }))
    .sort((a, b) => b.gain - a.gain);
  const kept = new Set(
    [...groupedBy(all, ({ category }) => category).values()].flatMap((own) =>
      own.slice(0, MOST_OF_A_CATEGORY),
    ),
  );
  return {
    ...basis,
    files: prepared.matrix.rows,
    entropy: entropy(prepared),
    ranking: all.filter((column) => kept.has(column)),
  };
}
