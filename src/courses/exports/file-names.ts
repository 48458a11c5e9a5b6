import { indicesByValue } from "../../core/lists.ts";
import { isArchive, withoutFormatEnding } from "../../platform/intake/tree/format.ts";
import type { Part } from "./hand-in.ts";

/** The path of each file of a submission, the same whether it was handed in loose or packed. */
export function fileNames(parts: readonly Part[]): string[] {
  const names = parts.map(({ segments }) => unpacked(segments));
  const namesakes = indicesByValue(names);
  // `q1.zip/main.py` and `q2.zip/main.py` are two files.
  return names.map((name, index) =>
    namesakes.get(name)!.length > 1
      ? parts[index]!.segments.map(withoutFormatEnding).join("/").normalize()
      : name,
  );
}

/** Without archives, or the folder of an archive's own name that packing a folder leaves in it. */
function unpacked(segments: readonly string[]): string {
  const isPacking = (name: string, index: number): boolean => {
    const above = segments[index - 1] ?? "";
    return isArchive(name) || (isArchive(above) && withoutFormatEnding(above) === name);
  };
  return segments
    .filter((name, index) => index === segments.length - 1 || !isPacking(name, index))
    .join("/")
    .normalize();
}
