import { mightHoldCode } from "../../platform/intake/code.ts";
import { isArchive } from "../../platform/intake/tree/format.ts";
import { junkFileReason } from "../../platform/intake/tree/junk.ts";
import type { SubmittedFile } from "../course.ts";
import type { ClassifiedPart } from "./classify.ts";
import { fileNames } from "./file-names.ts";
import { GENERATED } from "./generated.ts";
import type { Ledger } from "./ledger.ts";

/** The code among the parts, in the order of its names. Every part is entered in the ledger. */
export function toFiles(parts: readonly ClassifiedPart[], ledger: Ledger, remark?: string): SubmittedFile[] {
  const firstCopies = new Map<string, readonly string[]>();
  const code = parts.flatMap((part) => {
    if (part.language === undefined) {
      ledger.skip(part.found, part.reason);
      return [];
    }
    // Students hand in their files both loose and packed.
    const content = `${part.segments.at(-1)}\0${part.found.source}`;
    const original = firstCopies.get(content);
    if (original !== undefined && archiveOf(original) !== archiveOf(part.segments)) {
      ledger.skip(part.found, `a copy of ${original.join("/")}`);
      return [];
    }
    if (part.found.source !== "") firstCopies.set(content, original ?? part.segments);
    return [part];
  });
  const names = fileNames(code);
  return code
    .map(({ found, language }, index) => ({
      id: ledger.use(found, remark),
      name: names[index]!,
      source: found.source,
      language,
      ...(found.prose !== undefined && { prose: found.prose }),
    }))
    .sort(byName);
}

export function byName(a: SubmittedFile, b: SubmittedFile): number {
  return Number(a.name > b.name) - Number(a.name < b.name);
}

function archiveOf(segments: readonly string[]): string {
  return segments.slice(0, segments.findLastIndex(isArchive) + 1).join("/");
}

/** Lists the files that might have been code and could not be read. If there are none and no code, it lists every file. */
export function problemsOf(parts: readonly ClassifiedPart[], hasNoCode: boolean): string[] {
  const isLoss = ({ found, segments, reason }: ClassifiedPart): boolean => {
    const name = segments.at(-1) ?? "";
    const failed = found.kind === "skipped" && reason === found.reason && reason !== GENERATED;
    return failed && !junkFileReason(name) && (mightHoldCode(name) || reason.startsWith("could not"));
  };
  const losses = parts.filter(isLoss);
  return (hasNoCode && losses.length === 0 ? parts : losses).map(
    ({ segments, reason }) => `${segments.join("/") || "the folder"}: ${reason}`,
  );
}
