import { named } from "../../core/named.ts";

/** Which part of each document a method reads. */
export type Modality = "prose" | "code" | "fused";

export const MODALITIES: readonly Modality[] = ["fused", "prose", "code"];

export function modalityNamed(name: string = "fused"): Modality {
  return named(
    "modality",
    MODALITIES.map((each) => ({ name: each })),
    name,
  ).name;
}
