import type { LedgerEntry } from "../../../core/corpus.ts";
import { InputError } from "../../../core/errors.ts";
import { formatSize, limits } from "../../../core/limits.ts";
import type { TaskInput } from "../../../core/running.ts";
import { type FileLocation, type FoundItem, skip } from "../finding.ts";
import { nothingUsable } from "../nothing-usable.ts";
import type { FileEntry } from "../tree/entry.ts";
import { formatOf } from "../tree/format.ts";
import { walkWith } from "../tree/given.ts";
import { filePiece } from "./files.ts";
import { InputsByTask, inOrder } from "./inputs-by-task.ts";
import { type InputPart, recordPieces } from "./records.ts";

async function readPieces(paths: readonly string[]): Promise<InputPart[]> {
  const byPath = new Map<string, InputPart[]>();
  let size = 0;
  let count = 0;
  const read = async (file: FileEntry, place: FileLocation): Promise<FoundItem> => {
    const pieces: InputPart[] = [];
    const isRecords = formatOf(place.path) === "json-lines" || /\.json(\.gz)?$/i.test(place.path);
    for await (const piece of isRecords ? recordPieces(file, place) : [await filePiece(file, place)]) {
      if ("task" in piece) size += (piece.stdin?.length ?? 0) + (piece.stdout?.length ?? 0);
      if (size > limits.allInputsSize || ++count > limits.records) {
        throw new InputError(
          `The inputs pass the limit of ${formatSize(limits.allInputsSize)} or a million in all.\nGive only the small, sample inputs.`,
        );
      }
      pieces.push(piece);
    }
    byPath.set(place.path, pieces);
    return pieces.length > 0
      ? { kind: "file", ...place, source: "", labels: {} }
      : skip(place, "holds no records");
  };
  const findings = await walkWith(paths, read);
  return findings.flatMap((found) => (found.kind === "skipped" ? [found] : byPath.get(found.path)!));
}

/** Reads the standard inputs of tasks, with their answers where there are any. */
export async function readTaskInputs(
  paths: readonly string[],
): Promise<{ inputs: InputsByTask; ledger: LedgerEntry[] }> {
  const pieces = await readPieces(paths);
  const usable = pieces.filter((piece) => "task" in piece);
  const keyOf = ({ task, name }: { task: string; name: string }): string =>
    JSON.stringify([task, name.toLowerCase()]);
  const answers = new Map(
    usable.filter(({ stdin }) => stdin === undefined).map((each) => [keyOf(each), each]),
  );
  const asked = new Set(usable.filter(({ stdin }) => stdin !== undefined).map(keyOf));
  const byTask = new Map<string, TaskInput[]>();
  const ledger = pieces.map((piece): LedgerEntry => {
    const { path } = piece;
    if ("reason" in piece) return { path, status: "skipped", reason: piece.reason };
    const { task, name, stdin, stdout = answers.get(keyOf(piece))?.stdout } = piece;
    if (!asked.has(keyOf(piece)))
      return { path, status: "skipped", reason: "an answer with no input of the same name" };
    if (stdin === undefined) {
      return answers.get(keyOf(piece)) === piece
        ? { path, status: "used" }
        : { path, status: "skipped", reason: "one of two answers to the same input" };
    }
    if (!byTask.has(task)) byTask.set(task, []);
    byTask.get(task)!.push({ name, stdin, ...(stdout !== undefined && { stdout }) });
    return { path, status: "used" };
  });
  if (byTask.size === 0) {
    throw nothingUsable(
      paths,
      ledger,
      'Give a folder with a folder of inputs for each task, or JSON Lines with "task" and "stdin".',
    );
  }
  for (const [task, inputs] of byTask) byTask.set(task, inOrder(inputs));
  return { inputs: new InputsByTask(byTask), ledger };
}
