import type { Context } from "../../core/runtime.ts";
import { findBoilerplate } from "../../syntax/disguise/boilerplate.ts";
import { disguiseAll } from "../../syntax/disguise/disguise.ts";
import { extractAll } from "../views/extraction.ts";
import type { Extracted, Needs } from "../views/sample.ts";
import type { KnownWork } from "./known-work.ts";

/**
 * Gives each work disguised copies to be learned from beside it: every work reformatted without its comments, and
 * every other work without its boilerplate and its own names. Only pass training work: boilerplate is learned.
 */
export async function harden(
  works: readonly KnownWork[],
  needs: Needs,
  context: Context,
): Promise<KnownWork[]> {
  const half = works.filter((_, index) => index % 2 === 0);
  const formatted = await disguiseAll(works, ["comments", "format"], undefined, context);
  const renamed = await disguiseAll(half, ["boilerplate", "names"], findBoilerplate(works), context);
  const copies = [
    ...formatted.map(({ source }, index) => ({ source, of: index })),
    ...renamed.map(({ source }, index) => ({ source, of: 2 * index })),
  ].filter(({ source, of }) => source !== works[of]!.source);
  const texts = copies.map(({ source, of }) => ({ ...works[of]!, source }));
  const samples = await extractAll({ ...needs, texts }, context);
  const hardened = works.map((work) => ({ ...work, disguised: [] as Extracted[] }));
  for (const [index, { of }] of copies.entries()) hardened[of]!.disguised.push(samples[index]!);
  return hardened;
}
