import { attributeKey } from "../../core/document.ts";
import { indicesByValue, pick } from "../../core/lists.ts";
import type { KnownWork } from "../models/known-work.ts";
import type { Features } from "../views/family.ts";
import { sideOf } from "./detector.ts";
import { balanceLengths } from "./length-balance.ts";
import { type Description, describeText } from "./views/description.ts";

/** One distinct training file. */
export interface TrainingExample extends Description {
  readonly features: Features;
  /** The features of its disguised copies. */
  readonly variants: readonly Features[];
  readonly side: number;
  readonly generator?: string;
  readonly weight: number;
  /** Numbered from 0. Files of one group are held out together. */
  readonly group: number;
}

/** Fewer cannot be dealt into folds of like size. */
const FEWEST_TASKS = 6;

function generatorOf({ attributes = {} }: KnownWork): string | undefined {
  return (
    Object.entries(attributes)
      .find(([name]) => attributeKey(name) === "generator")?.[1]
      .trim() || undefined
  );
}

/** Keeps only the `views` at these positions. No change of whitespace alters the order of the examples. */
export function trainingExamplesOf(works: readonly KnownWork[], views: readonly number[]): TrainingExample[] {
  const described = works.map((work) => ({ ...describeText(work), work, side: sideOf(work.author) }));
  const files = [...new Map(described.map((file) => [file.fingerprint + file.side, file]))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, file]) => file);
  const byTask = new Set(works.map(({ task }) => task)).size >= FEWEST_TASKS;
  const names = files.map(({ work, fingerprint }) => (byTask ? work.task : undefined) ?? fingerprint);
  const groupOf = new Map([...indicesByValue(names).keys()].map((name, group) => [name, group]));
  const weights = balanceLengths(files);
  return files.map(({ work, ...file }, index) => ({
    ...file,
    features: pick(work.features, views),
    variants: (work.disguised ?? []).map(({ features }) => pick(features, views)),
    generator: file.side === 1 ? generatorOf(work) : undefined,
    weight: weights[index]!,
    group: groupOf.get(names[index]!)!,
  }));
}
