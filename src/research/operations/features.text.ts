import { counted } from "../../core/wording.ts";
import type { FeaturesResult } from "./features.declaration.ts";

export function featuresText({ method, rows, columns, outputs }: FeaturesResult): string[] {
  return [
    `Wrote ${counted(rows, "row")} of ${counted(columns.length, "column")} of ${method} to ${outputs.join(", ")}.`,
  ];
}
