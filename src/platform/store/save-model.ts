import type { Model } from "../../style/models/model.ts";
import { encodeContainer, MAGIC } from "./container.ts";
import { MODEL_FORMAT } from "./load-model.ts";
import { toFormat1 } from "./model-format-1.ts";
import { checkOutput, writeOutput } from "./output.ts";

export function checkModelOutput(path: string): Promise<void> {
  return checkOutput(path, { name: "model", start: MAGIC });
}

/** Returns the file's size in bytes. */
export async function saveModel(path: string, model: Model): Promise<number> {
  const file = encodeContainer(MODEL_FORMAT, toFormat1(model));
  await writeOutput(path, file);
  return file.length;
}
