import { InputError } from "../../../core/errors.ts";
import { requireUtf8 } from "../../../platform/intake/encoding.ts";
import { type Header, linesBelow, possibleHeaders } from "../../../platform/intake/table/lines.ts";
import type { LabelRule, LabelTable } from "../../studies/labels.ts";

const GROUP_HEADINGS: RegExp = /^(groups?|class(es)?)$/i;
const WAY_OUT = 'Give it two columns: the labels, and one headed "group".';

function filled({ cells }: Header): number[] {
  return cells.flatMap((cell, column) => (cell === "" ? [] : column));
}

/** A column headed `group`, and one of labels: that headed `value`, `label` or by the attribute, or the only other. */
export function parseLabelTable(path: string, text: string, attribute: string): LabelTable {
  const header = possibleHeaders(text).find(
    (line) => filled(line).length >= 2 && line.cells.some((cell) => GROUP_HEADINGS.test(cell)),
  );
  if (!header) throw new InputError([`${path} has no header with a "group" column.`, WAY_OUT]);
  const group = header.cells.findLastIndex((cell) => GROUP_HEADINGS.test(cell));
  const others = filled(header).filter((column) => column !== group);
  const headings = ["value", "label", attribute.trim().toLowerCase()];
  const value =
    others.length === 1
      ? others[0]
      : others.find((column) => headings.includes(header.cells[column]!.toLowerCase()));
  if (value === undefined)
    throw new InputError([
      `${path} has several columns that could hold the labels.`,
      `Head theirs "${attribute}" or "value".`,
    ]);
  const rules = linesBelow(header, { path, text }).map(({ number, cells }): LabelRule => {
    if (cells.slice(header.cells.length).some((extra) => extra !== ""))
      throw new InputError([
        `${path}, line ${number}, has more cells than the header.`,
        "Quote any cell that holds the separator.",
      ]);
    for (const column of [value, group]) requireUtf8(cells[column] ?? "", `${path}:${number}`);
    if (cells[value] && cells[group]) return { value: cells[value], group: cells[group] };
    throw new InputError([
      `${path}, line ${number}, lacks its ${cells[value] ? "group" : "label"}.`,
      "Fill it in, or delete the row to leave those authors out.",
    ]);
  });
  if (rules.length === 0) throw new InputError([`${path} has no rows below its header.`, WAY_OUT]);
  return { rules };
}
