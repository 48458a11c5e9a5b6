import { CsvError, parse } from "csv-parse/sync";
import { InputError } from "../../../core/errors.ts";
import type { FoundTable } from "../finding.ts";

export interface TableLine {
  readonly number: number;
  readonly cells: readonly string[];
}

export interface Header extends TableLine {
  readonly delimiter: string;
}

const DELIMITERS: readonly string[] = [",", ";", "\t", "|"];
const LINES_SEARCHED_FOR_HEADER: number = 30;

/** The opening lines, as each delimiter would split them. */
export function possibleHeaders(text: string): Header[] {
  const opening = text.split("\n", LINES_SEARCHED_FOR_HEADER).join("\n");
  return DELIMITERS.flatMap((delimiter) =>
    // The cut can fall inside a quoted cell, and a wrong delimiter makes errors of its own.
    parseLines(opening, delimiter, () => {}).map((line) => ({ ...line, delimiter })),
  );
}

/** The lines below the header that are not empty. */
export function linesBelow(header: Header, { path, text }: Pick<FoundTable, "path" | "text">): TableLine[] {
  const lines = parseLines(text, header.delimiter, (error) => {
    throw new InputError(
      `${path} is not a well-formed table (${error.message}).\nCorrect its quotation marks.`,
    );
  });
  return lines.filter(({ number, cells }) => number > header.number && cells.some((cell) => cell !== ""));
}

/** The lines up to the first error. */
function parseLines(text: string, delimiter: string, onError: (error: CsvError) => void): TableLine[] {
  const lines: TableLine[] = [];
  try {
    parse(text, {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record: (cells: string[], { lines: number }): null => {
        lines.push({ number, cells: cells.map((cell) => cell.trim().normalize("NFC")) });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    onError(error);
  }
  return lines;
}
