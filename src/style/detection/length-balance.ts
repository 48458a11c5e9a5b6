import { indicesByValue } from "../../core/lists.ts";
import type { Description } from "./views/description.ts";

const BANDS_PER_DOUBLING = 2;

/**
 * Weights under which people and machines wrote equally much of each kind and length, so that neither tells them
 * apart: overlap weights (Li, Morgan and Zaslavsky, 2018). A file with no counterpart on the other side gets 0.
 */
export function balanceLengths(
  files: readonly (Pick<Description, "kind" | "tokens"> & { readonly side: number })[],
): number[] {
  const bands = files.map(
    ({ kind, tokens }) => `${Math.floor(BANDS_PER_DOUBLING * Math.log2(tokens))} ${kind}`,
  );
  const weights = files.map(() => 0);
  for (const band of indicesByValue(bands).values()) {
    const machines = band.filter((file) => files[file]!.side === 1).length / band.length;
    for (const file of band) weights[file] = 2 * (files[file]!.side === 1 ? 1 - machines : machines);
  }
  return weights;
}
