import { zipSync } from "fflate";
import { normaliseSource } from "../../../core/document.ts";
import { formatSize, limits } from "../../../core/limits.ts";
import { type FileLocation, type FoundItem, skip } from "../finding.ts";
import { overLimit, oversizeReason, type ReadOptions } from "../options.ts";
import { ArchiveError, type Budget } from "../tree/archive.ts";
import { concatenate } from "../tree/chunks.ts";
import type { FileEntry } from "../tree/entry.ts";
import { zipEntries } from "../tree/zip.ts";
import { extractText } from "./extraction.ts";
import type { ExtractedText } from "./worker.ts";

/** How the container begins that Word uses for old and for encrypted documents. */
const COMPOUND_FILE: string = "d0cf11e0";

/** A .docx is a zip, so it is unpacked like any other. Only its checked XML goes on. */
async function readDocx(bytes: Buffer, path: string, budget: Budget): Promise<ExtractedText> {
  if (bytes.toString("hex", 0, 4) === COMPOUND_FILE) {
    return { reason: "an encrypted or old Word document; save it as .docx without a password" };
  }
  const members: Record<string, Uint8Array> = {};
  let size = 0;
  try {
    for await (const entry of zipEntries(
      { segments: [], size: bytes.length, chunks: () => [bytes] },
      path,
      budget,
    )) {
      if (!("chunks" in entry) || !/\.(xml|rels)$/i.test(entry.segments.at(-1) ?? "")) continue;
      size += entry.size;
      if (size > limits.reportSize) {
        budget.refund();
        return { reason: `expands to more than ${formatSize(limits.reportSize)}, the limit for a report` };
      }
      members[entry.segments.join("/")] = await concatenate(entry.chunks());
    }
  } catch (error) {
    if (!(error instanceof ArchiveError) || error.archive !== path) throw error;
    budget.refund();
    return { reason: `a Word document that ${error.reason}` };
  }
  return extractText({ format: "docx", bytes: zipSync(members, { level: 0 }) });
}

/** The text of a PDF or a Word document. */
export async function readReport(
  file: FileEntry,
  place: FileLocation,
  budget: Budget,
  options: ReadOptions,
): Promise<FoundItem> {
  if (file.size > limits.reportSize) return skip(place, overLimit(file.size, "a report", limits.reportSize));
  const bytes = await concatenate(file.chunks());
  const isPdf = /\.pdf$/i.test(place.path);
  const extracted = await (isPdf
    ? extractText({ format: "pdf", bytes })
    : readDocx(bytes, place.path, budget));
  if ("reason" in extracted) return skip(place, extracted.reason);
  const source = `${normaliseSource(extracted.text).normalize().trim()}\n`;
  // Fonts with no map to Unicode yield control and private characters.
  const garbled = source.replace(/[^\p{Cc}\p{Co}\uFFFD]+|\s+/gu, "").length > source.length / 5;
  if (garbled || !/\p{L}/u.test(source)) {
    return skip(
      place,
      isPdf
        ? "a PDF with no readable text; if it is a scan, give the original"
        : "a Word document with no text",
    );
  }
  const oversize = oversizeReason(Buffer.byteLength(source), options);
  return oversize ? skip(place, oversize) : { kind: "file", ...place, source, language: "prose", labels: {} };
}
