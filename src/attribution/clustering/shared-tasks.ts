import { indicesByValue, pick } from "../../core/lists.ts";
import type { Host } from "../../core/runtime.ts";
import { meanSimilarity } from "../../style/vectors/means.ts";
import { averageLinkage, cutWhere } from "./linkage.ts";
import { pairProducts } from "./pairs.ts";

/** Two sides of a file, each centred on the batch and of unit length. */
export interface ContentAndLayout {
  readonly content: Float32Array;
  readonly layout: Float32Array;
  readonly task?: string;
}

/** The mean of fewer files is mostly their authors' style. */
const FEWEST_FILES = 5;
/** A stated task whose files share this much layout is one person's project. */
const ONE_AUTHOR_LAYOUT = 0.15;
/** Unstated tasks are sought among files that are alike in content, less this much of their likeness in layout. */
const LAYOUT_DISCOUNT = 0.3;
const SAME_TASK = 0.06;

function likeness(files: readonly ContentAndLayout[], side: "content" | "layout"): number {
  return meanSimilarity(files.map((file) => file[side]));
}

/** One author's files are more alike in layout than in content. One task's solutions are the other way round. */
async function inferTasks(files: readonly ContentAndLayout[], host: Host): Promise<number[][]> {
  const quiet = { ...host, advance: (): void => {} };
  const pairs = await pairProducts(
    files.map(({ content }) => content),
    quiet,
  );
  pairs.subtract(
    await pairProducts(
      files.map(({ layout }) => layout),
      quiet,
    ),
    LAYOUT_DISCOUNT,
  );
  return cutWhere(averageLinkage(pairs), ({ similarity }) => similarity > SAME_TASK).filter(
    (members) =>
      members.length >= FEWEST_FILES &&
      likeness(pick(files, members), "layout") < likeness(pick(files, members), "content"),
  );
}

/** Sets of files in which several people solved one task. Unstated ones can be found only where layouts vary. */
export async function sharedTasks(
  files: readonly ContentAndLayout[],
  layoutsVary: boolean,
  host: Host,
): Promise<number[][]> {
  const byTask = indicesByValue(files.map(({ task }) => task));
  const unstated = byTask.get(undefined) ?? [];
  byTask.delete(undefined);
  const stated = [...byTask.values()].filter(
    (members) =>
      members.length >= FEWEST_FILES && likeness(pick(files, members), "layout") < ONE_AUTHOR_LAYOUT,
  );
  if (!layoutsVary || unstated.length < FEWEST_FILES) return stated;
  const inferred = await inferTasks(pick(files, unstated), host);
  return [...stated, ...inferred.map((members) => pick(unstated, members))];
}
