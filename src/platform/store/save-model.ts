import type { Model } from "../../style/models/model.ts";
import { modelFile } from "./load-model.ts";
import { toFormat1 } from "./model-format-1.ts";
import { checkStoredOutput, saveStored } from "./stored-file.ts";

export function checkModelOutput(path: string): Promise<void> {
  return checkStoredOutput(path, modelFile);
}

/** Returns the file's size in bytes. */
export function saveModel(path: string, model: Model): Promise<number> {
  return saveStored(path, modelFile, toFormat1(model));
}
