import { InputError } from "../core/errors.ts";
import { LoadedModel } from "../platform/operation/loaded-model.ts";
import { hashInputs } from "../platform/store/input-hashes.ts";
import { loadModel as readModelFile } from "../platform/store/load-model.ts";

/** Reads a model once, for any number of calls of `attribute`, `explain`, `verify`, `detect`, `cluster` or `screen`. */
export async function loadModel(path: string): Promise<LoadedModel> {
  if (typeof path !== "string")
    throw new InputError('loadModel takes a path.\nGive that of a file made by "ductus train".');
  const model = await readModelFile(path);
  const [hashed] = await hashInputs([path]);
  return new LoadedModel(path, hashed!.sha256, model);
}
