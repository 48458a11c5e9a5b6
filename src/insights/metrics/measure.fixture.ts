import { expect } from "vitest";
import { loadWasm } from "../../platform/threads/host.ts";
import { inlineRunner } from "../../platform/threads/inline.ts";
import { withSource } from "../../syntax/source.ts";
import { measure } from "./measure.ts";
import { measureTask } from "./measure-all.ts";

/** Holds every case to the same result from a parsed source as in a batch, where C and C++ take a shorter way. */
export async function measured(language: string, source: string) {
  const measures = (await withSource({ language, source }, loadWasm, measure))!;
  if (language === "c" || language === "cpp")
    expect(await inlineRunner.run(measureTask, [{ language, source }])).toEqual([measures]);
  return measures;
}

/** Each function as "name cyclomatic/cognitive/nesting". */
export async function flows(language: string, source: string) {
  const { functions, approximate } = await measured(language, source);
  const all = functions.map((each) => `${each.name} ${each.cyclomatic}/${each.cognitive}/${each.nesting}`);
  return all.join(", ") + (approximate ? " ~" : "");
}
