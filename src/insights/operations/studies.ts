import type { Document } from "../../core/document.ts";
import type { Context } from "../../core/runtime.ts";
import type { Resemblance } from "../advice/resemblance/schema.ts";
import type { AdvisedFile } from "../advice/schema.ts";

/** For each text, what each of some studies says of it. */
export type Studies = (texts: readonly Document[], context: Context) => Promise<Resemblance[][]>;

/** Opens the models that `study` saved. */
export type StudyLoader = (paths: readonly string[]) => Promise<Studies>;

export async function withResemblances(
  advised: readonly AdvisedFile[],
  inputs: readonly Document[],
  studies: Studies | undefined,
  context: Context,
): Promise<readonly AdvisedFile[]> {
  if (!studies) return advised;
  const inputOf = new Map(inputs.map((input) => [input.id, input]));
  const found = await studies(
    advised.map(({ id }) => inputOf.get(id)!),
    context,
  );
  return advised.map((file, at) => ({ ...file, resemblances: found[at] }));
}
