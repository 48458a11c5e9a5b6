import { z } from "zod";
import { normaliseSource } from "../../../core/document.ts";
import { parseJson } from "../../../core/json.ts";

export interface Cell {
  /** "code", "markdown" or "raw". */
  readonly kind: string;
  readonly text: string;
  /** Where a chunk of code starts in a notebook that is plain text, counting from 1. */
  readonly line?: number;
}

export interface Notebook {
  /** The language as its kernel spells it. */
  readonly language?: string;
  readonly cells: readonly Cell[];
}

const text = z.union([z.string(), z.array(z.string()).transform((lines) => lines.join(""))]);
const cells = z.array(z.object({ cell_type: z.string(), source: text.optional(), input: text.optional() }));
const notebook = z.object({
  metadata: z
    .object({
      kernelspec: z.object({ language: z.string().nullish() }).nullish(),
      language_info: z.object({ name: z.string().nullish() }).nullish(),
    })
    .nullish(),
  cells: cells.optional(),
  // Up to format 3, cells lay in worksheets and code was their "input".
  worksheets: z.array(z.object({ cells })).optional(),
});

/** Reads what the author typed, without outputs. Returns undefined if the text is not a notebook. */
export function parseNotebook(json: string): Notebook | undefined {
  const { data } = notebook.safeParse(parseJson(json));
  const found = data?.cells ?? data?.worksheets?.flatMap((sheet) => sheet.cells);
  if (found === undefined) return undefined;
  return {
    language: data?.metadata?.kernelspec?.language || data?.metadata?.language_info?.name || undefined,
    cells: found.map((cell) => ({
      kind: cell.cell_type,
      text: normaliseSource(cell.source ?? cell.input ?? ""),
    })),
  };
}
