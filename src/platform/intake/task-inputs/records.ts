import { attributeKey, normaliseSource } from "../../../core/document.ts";
import { parseJsonObject } from "../../../core/json.ts";
import { formatSize, limits } from "../../../core/limits.ts";
import type { FileLocation } from "../finding.ts";
import { decodeLines } from "../text.ts";
import { Budget } from "../tree/archive.ts";
import type { FileEntry } from "../tree/entry.ts";
import { gunzipIfPacked } from "../tree/gzip.ts";

/** A file or record among the inputs. One with only a `stdout` belongs to the input of its task and name. */
export type InputPart = { readonly path: string } & (
  | { readonly task: string; readonly name: string; readonly stdin?: string; readonly stdout?: string }
  | { readonly reason: string }
);

export const OVERSIZE: string = `over the limit of ${formatSize(limits.inputSize)} for one input`;

function pieceIn(json: string, path: string, line: number): InputPart {
  const record = parseJsonObject(json);
  if (!record) return { path, reason: "not a valid JSON object; each line must hold one whole record" };
  const fields = new Map(Object.entries(record).map(([name, value]) => [attributeKey(name), value]));
  const task = fields.get("task") ?? fields.get("problem");
  const stdin = fields.get("stdin") ?? fields.get("input");
  const stdout = fields.get("stdout") ?? fields.get("output");
  if (!["string", "number"].includes(typeof task) || String(task).trim() === "")
    return { path, reason: 'has no "task"' };
  if (typeof stdin !== "string") return { path, reason: 'has no "stdin" field that holds the text' };
  if (Buffer.byteLength(stdin) > limits.inputSize) return { path, reason: OVERSIZE };
  const name = fields.get("name");
  return {
    path,
    task: String(task).trim().normalize("NFC"),
    name: typeof name === "string" || typeof name === "number" ? String(name) : String(line),
    stdin: normaliseSource(stdin),
    ...(typeof stdout === "string" && { stdout: normaliseSource(stdout) }),
  };
}

/** One piece for each line of a JSON Lines file that is not blank. */
export async function* recordPieces(file: FileEntry, { path }: FileLocation): AsyncGenerator<InputPart> {
  const bytes = gunzipIfPacked(file.chunks(), path, new Budget(path, file.size));
  let number = 0;
  for await (const lines of decodeLines(bytes, 4 * limits.inputSize)) {
    for (const line of lines) {
      const here = `${path}:${++number}`;
      if (line === undefined) yield { path: here, reason: OVERSIZE };
      else if (line.trim() !== "") yield pieceIn(line.trim(), here, number);
    }
  }
}
