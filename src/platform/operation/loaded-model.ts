import type { Model } from "../../style/models/model.ts";

const contents = new WeakMap<LoadedModel, Model>();

/** A model in memory. Operations take it in place of its path, and then do not read the file again. */
export class LoadedModel {
  /** The file that it was read from. */
  readonly path: string;
  /** The hash that the file had then. */
  readonly sha256: string;

  constructor(path: string, sha256: string, model: Model) {
    this.path = path;
    this.sha256 = sha256;
    contents.set(this, model);
  }

  /** This keeps other objects that have a `path` from passing for a model in TypeScript. */
  get [Symbol.toStringTag](): "LoadedModel" {
    return "LoadedModel";
  }
}

/** The layout of a model is private to ductus, so it is not a property of the handle that programs hold. */
export function contentOf(loaded: LoadedModel): Model {
  return contents.get(loaded)!;
}
