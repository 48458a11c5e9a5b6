import { indicesByValue, pick } from "../../src/core/lists.ts";
import { someOf } from "../../src/core/wording.ts";

/** A file that the user gave, with its path from what they dropped or chose. */
export interface PickedFile {
  readonly path: string;
  readonly file: Blob;
}

async function filesUnder(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: PickedFile[][] = [];
  // A folder is read a batch at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map(filesUnder))));
  }
}

export function chosenFiles(files: Iterable<File>): PickedFile[] {
  return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

export async function droppedFiles({ items }: DataTransfer): Promise<PickedFile[]> {
  // The items are gone once the event is over, so all are taken before anything is awaited.
  const reads = Array.from(items, (item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry ? filesUnder(entry) : chosenFiles(file ? [file] : []);
  });
  return (await Promise.all(reads)).flat();
}

function stemOf(name: string): string {
  return name.replace(/(?<=.)(\.tar)?\.\w+$/, "");
}

/** The files of each thing given, by its name, with lab2 before lab10 and `a.zip` before `a (1).zip`. */
export function byItem(files: readonly PickedFile[]): [name: string, files: PickedFile[]][] {
  const places = indicesByValue(files.map(({ path }) => path.split("/")[0]!));
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  // Without its extension, a name comes before the longer ones that start with it.
  return [...places.keys()]
    .sort((a, b) => compare(stemOf(a), stemOf(b)) || compare(a, b))
    .map((name) => [name, pick(files, places.get(name)!)]);
}

/** A name for what was given: "lab1" for lab1.zip. */
export function nameFor(files: readonly PickedFile[]): string {
  const names = byItem(files).map(([name]) => stemOf(name));
  return someOf(names, 2).slice(0, 100);
}
