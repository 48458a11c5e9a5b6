import "../../library/catalogue.ts";
import { type Context, type Host, silent } from "../../core/runtime.ts";
import { methodNamed } from "../../research/methods/methods.ts";
import { needsOf } from "../../style/methods/method.ts";
import { toKnownWork } from "../../style/models/known-work.ts";
import { extract } from "../../style/views/extraction.ts";
import { loadWasm } from "./host.ts";
import { inlineRunner } from "./inline.ts";

export const host: Host = { loadWasm, advance: () => {} };
export const context: Context = { runner: inlineRunner, progress: silent };

export async function knownWork(documents, method = methodNamed()) {
  return toKnownWork(documents, await extract({ ...needsOf(method), texts: documents }, host));
}
