import { basename, dirname, posix, resolve } from "node:path";
import type { LedgerEntry } from "../../core/corpus.ts";
import { normaliseSource } from "../../core/document.ts";
import { formatSize, limits } from "../../core/limits.ts";
import { type FileLocation, type FoundItem, type FoundSource, skip } from "../../platform/intake/finding.ts";
import { nothingUsable } from "../../platform/intake/nothing-usable.ts";
import { overLimit } from "../../platform/intake/options.ts";
import { BINARY_REASON, looksBinary, readText } from "../../platform/intake/text.ts";
import type { FileEntry } from "../../platform/intake/tree/entry.ts";
import { walkWith } from "../../platform/intake/tree/given.ts";
import { type StatedTask, taskInLine } from "./tasks-records.ts";

export interface TaskStatement {
  readonly name: string;
  readonly statement: string;
}

/** In the ledger, a task's `id` is its name. */
export interface TaskStatements {
  readonly tasks: readonly TaskStatement[];
  readonly ledger: readonly LedgerEntry[];
}

const TEXT: RegExp = /\.(txt|text|md|markdown|rst)$/i;
const RECORDS: RegExp = /\.(jsonl|ndjson)$/i;
/** Such a file is named after its folder. */
const NAMELESS: RegExp = /^(readme|index|statement|task|problem)$/i;
const LONGEST_STATEMENT: number = 256 * 1024;

/** Statements leave the machine, so code and other files that lie beside them are never read. */
async function readStatement(file: FileEntry, place: FileLocation): Promise<FoundItem> {
  const namedOnPurpose = place.segments.length === 0 && posix.extname(place.path) === "";
  if (!TEXT.test(place.path) && !RECORDS.test(place.path) && !namedOnPurpose) {
    return skip(place, "not a task statement; those are .txt, .md, .rst or .jsonl files");
  }
  if (file.size > limits.tableSize)
    return skip(place, overLimit(file.size, "a file of tasks", limits.tableSize));
  const source = await readText(file);
  if (looksBinary(source)) return skip(place, BINARY_REASON);
  return { kind: "file", ...place, source, labels: {} };
}

function nameOf({ path, segments }: FileLocation): string {
  const { dir, name } = posix.parse(segments.join("/") || basename(path));
  return NAMELESS.test(name) ? dir || basename(dirname(resolve(path))) || name : posix.join(dir, name);
}

function tasksIn(found: FoundSource): [path: string, name: string, StatedTask][] {
  const { path, source } = found;
  if (!RECORDS.test(path) || source.trim() === "") return [[path, nameOf(found), { statement: source }]];
  return source
    .split("\n")
    .flatMap((line, index) =>
      line.trim() === ""
        ? []
        : [[`${path}:${index + 1}`, `${nameOf(found)}-${index + 1}`, taskInLine(line.trim())]],
    );
}

/** Reads task statements. The file at `output` is passed over, should it lie among them. */
export async function readTasks(paths: readonly string[], output?: string): Promise<TaskStatements> {
  const tasks: TaskStatement[] = [];
  const ledger: LedgerEntry[] = [];
  const pathByName = new Map<string, string>();
  const take = (path: string, fallbackName: string, stated: StatedTask): string | undefined => {
    if ("reason" in stated) return stated.reason;
    const name = (stated.name ?? fallbackName).trim().normalize("NFC");
    const statement = normaliseSource(stated.statement).trim();
    if (statement === "") return "empty";
    if (Buffer.byteLength(statement) > LONGEST_STATEMENT)
      return `over the limit of ${formatSize(LONGEST_STATEMENT)} for one statement`;
    if (pathByName.has(name))
      return `${pathByName.get(name)} is the task "${name}" already; rename one of them`;
    pathByName.set(name, path);
    tasks.push({ name, statement });
    ledger.push({ path, id: name, status: "used" });
    return undefined;
  };
  const read = async (file: FileEntry, place: FileLocation): Promise<FoundItem> =>
    output !== undefined && resolve(place.path) === resolve(output)
      ? skip(place, "the output")
      : readStatement(file, place);
  for (const found of await walkWith(paths, read)) {
    if (found.kind === "skipped") ledger.push({ path: found.path, status: "skipped", reason: found.reason });
    if (found.kind !== "file") continue;
    for (const [path, name, stated] of tasksIn(found)) {
      const reason = take(path, name, stated);
      if (reason !== undefined) ledger.push({ path, status: "skipped", reason });
    }
  }
  if (tasks.length > 0) return { tasks, ledger };
  throw nothingUsable(
    paths,
    ledger,
    'Give text or Markdown files, or JSON Lines with "task" and "statement".',
  );
}
