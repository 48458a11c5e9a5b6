import { type FoundItem, isExtracted } from "../finding.ts";
import { withoutFormatEnding } from "../tree/format.ts";
import { authorLevel, shapingFiles } from "./folder-shape.ts";
import type { CorpusLayout } from "./layout.ts";

/** `corpus/ana/main.py`, or `corpus/ana.zip`. */
export const folderPerAuthor: CorpusLayout = {
  async label({ findings }, { needsAuthors }): Promise<FoundItem[] | undefined> {
    if (!needsAuthors) return undefined;
    const { depth } = authorLevel(findings);
    const wrapperOf = ({ segments }: FoundItem): string => segments.slice(0, depth).join("/").normalize();
    const wrappers = new Set(shapingFiles(findings).map(wrapperOf));
    const isOutside = (found: FoundItem): boolean => isExtracted(found) && !wrappers.has(wrapperOf(found));
    return findings.map((found) =>
      found.kind === "file" && found.segments.length > depth + 1 && !isOutside(found)
        ? { ...found, labels: { author: withoutFormatEnding(found.segments[depth]!) } }
        : found,
    );
  },
};
