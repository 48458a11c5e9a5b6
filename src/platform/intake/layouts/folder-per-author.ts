import { type Finding, isExtracted } from "../finding.ts";
import { withoutFormatEnding } from "../tree/format.ts";
import { authorLevel, shapingFiles } from "./folder-shape.ts";
import type { Layout } from "./layout.ts";

/** `corpus/ana/main.py`, or `corpus/ana.zip`. */
export const folderPerAuthor: Layout = {
  async label({ findings }, { needsAuthors }): Promise<Finding[] | undefined> {
    if (!needsAuthors) return undefined;
    const { depth } = authorLevel(findings);
    const wrapperOf = ({ segments }: Finding): string => segments.slice(0, depth).join("/").normalize();
    const wrappers = new Set(shapingFiles(findings).map(wrapperOf));
    const isOutside = (found: Finding): boolean => isExtracted(found) && !wrappers.has(wrapperOf(found));
    return findings.map((found) =>
      found.kind === "file" && found.segments.length > depth + 1 && !isOutside(found)
        ? { ...found, labels: { author: withoutFormatEnding(found.segments[depth]!) } }
        : found,
    );
  },
};
