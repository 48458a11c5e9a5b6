import type { VNode } from "preact";
import { grouped } from "../../../core/wording.ts";
import { csv } from "../../../pages/csv.ts";
import { ScrollBox, Table } from "../../../pages/parts.tsx";
import type { Evaluation } from "../evaluation-schema.ts";
import type { SheetColumn } from "./columns.ts";

export interface SheetProps extends Evaluation {
  /** The page shows only the first so many rows. The file has all. */
  readonly most?: number;
  /** Where a chart says it all, the table starts folded, under this title or a plain one. */
  readonly folded?: true | string;
}

/** One table of an evaluation, for the page and as a file. */
export interface Sheet {
  readonly file: string;
  /** How the file always starts. */
  readonly headings: string;
  /** Returns undefined if the evaluation has no rows for it. */
  csv(evaluation: Evaluation): string | undefined;
  Download(evaluation: Evaluation): VNode;
  Table(props: SheetProps): VNode;
}

export function sheet<Row>(
  file: string,
  rowsOf: (evaluation: Evaluation) => readonly Row[] | undefined,
  fields: readonly SheetColumn<NoInfer<Row>>[],
  isShown: (row: Row) => boolean = () => true,
): Sheet {
  const saved = fields.flatMap((field) => field.saved);
  const content = (evaluation: Evaluation): string | undefined => {
    const rows = rowsOf(evaluation);
    return rows?.length ? csv(rows, saved) : undefined;
  };
  const Download = (evaluation: Evaluation): VNode => {
    // Bytes, since half of a surrogate pair in a name would make `encodeURIComponent` throw.
    const bytes = new TextEncoder().encode(content(evaluation));
    const encoded = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return (
      <p class="download">
        <a download={file} href={`data:text/csv;base64,${encoded}`}>{`Download ${file}`}</a>
      </p>
    );
  };
  return {
    file,
    headings: csv([], saved),
    csv: content,
    Download,
    Table({ most, folded, ...evaluation }): VNode {
      const rows = rowsOf(evaluation)?.filter(isShown) ?? [];
      const shown = rows.slice(0, most);
      const table = shown.length > 0 && (
        <ScrollBox>
          <Table rows={shown} columns={fields.map((field) => field.shown)} />
          {shown.length < rows.length && (
            <p class="soft">{`The first ${shown.length} of ${grouped(rows.length)} rows. The file has all.`}</p>
          )}
        </ScrollBox>
      );
      return (
        <div>
          {folded ? (
            <details>
              <summary>{folded === true ? "The figures" : folded}</summary>
              {table}
            </details>
          ) : (
            table
          )}
          <Download {...evaluation} />
        </div>
      );
    },
  };
}
