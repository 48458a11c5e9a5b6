import { basename, posix } from "node:path";
import { limits } from "../../../core/limits.ts";
import type { FileLocation } from "../finding.ts";
import { BINARY_REASON, looksBinary, readText } from "../text.ts";
import type { FileEntry } from "../tree/entry.ts";
import { withoutFormatEnding } from "../tree/format.ts";
import { type InputPart, OVERSIZE } from "./records.ts";

const IN_WORDS = "inputs?|stdin|in";
const OUT_WORDS = "expected[-_ ]?output|outputs?|stdout|out|answers?|ans|expected";
/** A word of a file's name that says which side it is, as in "1.in", "input01.txt" or "sample_output". */
const SIDE = new RegExp(`(?<![a-z])(?:(${OUT_WORDS})|${IN_WORDS})(?![a-z])`, "gi");
const SIDE_FOLDER = new RegExp(`^(?:(${OUT_WORDS})|${IN_WORDS})$`, "i");
/** Judges sort a task's inputs into these. */
const GROUP_FOLDER = /^(data|samples?|secret|examples?|tests?|(test[-_ ]?)?cases|(sample_)?test_set_\d+)$/i;
const PLAIN_TEXT = /^(|\.(txt|dat|\d+))$/i;
const STATEMENT = /^(readme|statement|problem|description|licen[cs]e|makefile)$/i;

/** Its task is its folder or, at the top, its own name. */
function placeOf({
  path,
  segments,
}: FileLocation): { task: string; name: string; isOutput: boolean } | undefined {
  const folders = segments.slice(0, -1).map(withoutFormatEnding);
  const file = (segments.at(-1) ?? basename(path)).replace(/\.txt$/i, "");
  const extension = posix.extname(file);
  if (STATEMENT.test(file) || !(PLAIN_TEXT.test(extension) || SIDE_FOLDER.test(extension.slice(1))))
    return undefined;
  const word = [...file.matchAll(SIDE)].at(-1);
  const side = word ?? folders.map((folder) => SIDE_FOLDER.exec(folder)).findLast((match) => match !== null);
  const rest = word ? file.slice(0, word.index) + file.slice(word.index + word[0].length) : file;
  const stem = rest.replace(/\.dat$/i, "").replace(/^[-_. ]+|[-_. ]+$/g, "") || "input";
  const named = folders.filter((folder) => !SIDE_FOLDER.test(folder));
  const taskEnd =
    Math.max(
      0,
      named.findLastIndex((folder) => !GROUP_FOLDER.test(folder)),
    ) + 1;
  return {
    task: named.slice(0, taskEnd).join("/") || stem,
    name: [...named.slice(taskEnd), stem].join("/"),
    isOutput: side?.[1] !== undefined,
  };
}

export async function filePiece(file: FileEntry, place: FileLocation): Promise<InputPart> {
  const { path } = place;
  const found = placeOf(place);
  if (!found)
    return { path, reason: "not an input; those end in .in or .txt, and their answers in .out or .ans" };
  if (file.size > limits.inputSize) return { path, reason: OVERSIZE };
  const text = await readText(file);
  if (looksBinary(text)) return { path, reason: BINARY_REASON };
  return {
    path,
    task: found.task.normalize("NFC"),
    name: found.name,
    [found.isOutput ? "stdout" : "stdin"]: text,
  };
}
