import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { parse } from "csv-parse/sync";
import { InputError } from "../../core/errors.ts";
import { type CsvColumn, csv, unescapeCell } from "../../pages/csv.ts";
import { checkOutput, writeOutput } from "../../platform/store/output.ts";
import type { KeyEntry } from "../anonymity/key.ts";

const SEPARATOR = " | ";
const COLUMNS: readonly CsvColumn<KeyEntry>[] = [
  { title: "pseudonym", cell: ({ pseudonym }) => pseudonym },
  { title: "name", cell: ({ name }) => name },
  { title: "also known as", cell: ({ aliases }) => aliases.join(SEPARATOR) },
];
const OWNER_ONLY = 0o600;

/** The key that is there already, if any. It is added to and never replaced, as earlier reports need it. */
export async function openKey(path: string): Promise<KeyEntry[]> {
  await checkOutput(path, { name: "key", start: Buffer.from(csv([], COLUMNS)) });
  if (!existsSync(path)) return [];
  try {
    const rows: string[][] = parse(await readFile(path), { bom: true, from: 2, skip_empty_lines: true });
    return rows.map((row) => {
      const [pseudonym, name, aliases] = row.map(unescapeCell);
      return { pseudonym: pseudonym!, name: name!, aliases: aliases ? aliases.split(SEPARATOR) : [] };
    });
  } catch (error) {
    throw new InputError(
      `${path} cannot be read as a key (${(error as Error).message}).\nMend it, or name a new one with --key.`,
    );
  }
}

export function saveKey(path: string, key: readonly KeyEntry[]): Promise<void> {
  return writeOutput(path, csv(key, COLUMNS), OWNER_ONLY);
}
