import { basename } from "node:path";
import { formatSize, limits } from "../../core/limits.ts";
import { isAskedFor, isPaperwork } from "../../platform/intake/code.ts";
import { type FileLocation, type FileTree, type FoundItem, skip } from "../../platform/intake/finding.ts";
import { isProjectPaper } from "../../platform/intake/report/recognition.ts";
import { decodeText } from "../../platform/intake/text.ts";
import { concatenate } from "../../platform/intake/tree/chunks.ts";
import type { FileEntry } from "../../platform/intake/tree/entry.ts";
import { formatOf } from "../../platform/intake/tree/format.ts";
import { type GivenPath, type WalkSettings, walkGiven } from "../../platform/intake/tree/given.ts";
import { isDolosTable } from "./layouts/dolos.ts";
import { GRADESCOPE_METADATA } from "./layouts/gradescope.ts";

export const NOT_CODE: string = "not source code";

/** Everything in an export. An empty folder can be a student, and data is never held in memory. */
export function walkExport({ path, stats }: GivenPath, settings: WalkSettings): Promise<FileTree> {
  const { language } = settings.options;
  const unlessAskedFor: typeof intercept = (file, place) =>
    isAskedFor(basename(place.path), language) && basename(place.path) !== GRADESCOPE_METADATA
      ? undefined
      : intercept(file, place);
  return walkGiven({ path, stats }, { ...settings, intercept: unlessAskedFor, notesEmptyFolders: true });
}

function intercept(file: FileEntry, place: FileLocation): Promise<FoundItem> | FoundItem | undefined {
  const name = basename(place.path);
  if (name === GRADESCOPE_METADATA) return readMetadata(file, place);
  if (isDolosTable(name) || (/\.(md|markdown)$/i.test(name) && !isProjectPaper(name))) return undefined;
  return isPaperwork(name) || formatOf(name) === "json-lines" ? skip(place, NOT_CODE) : undefined;
}

async function readMetadata(file: FileEntry, place: FileLocation): Promise<FoundItem> {
  if (file.size > limits.metadataSize) {
    return skip(place, `${formatSize(file.size)}, over the limit of ${formatSize(limits.metadataSize)}`);
  }
  return { kind: "table", ...place, text: decodeText(await concatenate(file.chunks())) };
}
