import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { Header, type HeaderData } from "tar/header";
import type { Corpus } from "../../core/corpus.ts";

export type Files = Record<string, string | Uint8Array>;

const home = process.cwd();
let scratch: string | undefined;

/** Writes the files into a new folder and moves there, so that tests use short relative paths. */
export function enter(files: Files) {
  // Rewriting looks into the folder above, which must not hold other programs' files.
  scratch ??= mkdtempSync(join(tmpdir(), "ductus-cases-"));
  process.chdir(mkdtempSync(join(scratch, "case-")));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}

/** Goes back to the project's folder, and deletes all that were entered. It is called after each test file. */
export function leave() {
  process.chdir(home);
  if (scratch) rmSync(scratch, { recursive: true });
  scratch = undefined;
}

export function under(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}

export function zip(files: Files, level: 0 | 6 = 6) {
  const members = Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(members), { level }));
}

export function tarMember(fields: HeaderData, content: string | Uint8Array = "") {
  const body = Buffer.from(content);
  const header = Buffer.alloc(512);
  new Header({ type: "File", size: body.length, ...fields }).encode(header);
  return Buffer.concat([header, body, Buffer.alloc(-body.length & 511)]);
}

export function tar(files: Files) {
  const members = Object.entries(files).map(([path, content]) => tarMember({ path }, content));
  return Buffer.concat([...members, Buffer.alloc(1024)]);
}

export function jsonLines(records: readonly object[]) {
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

export function utf16(text: string) {
  return Buffer.from(`\uFEFF${text}`, "utf16le");
}

export function authorsOf({ documents }: Corpus) {
  return documents.map(({ author }) => author);
}

/** The reason for each skipped path. */
export function skippedIn({ ledger }: Corpus) {
  return Object.fromEntries(
    ledger.filter(({ status }) => status === "skipped").map((e) => [e.path, e.reason]),
  );
}
