import type { VNode } from "preact";
import type { TextColumn } from "../core/wording.ts";
import { ScrollBox, Table } from "./parts.tsx";

/** Shows a table that the terminal also prints. The first column has names, and the rest have figures. */
export function TextTable<Row>({
  rows,
  columns,
}: {
  rows: readonly Row[];
  columns: readonly TextColumn<Row>[];
}): VNode {
  return (
    <ScrollBox>
      <Table rows={rows} columns={columns.map((column, at) => ({ ...column, numeric: at > 0 }))} />
    </ScrollBox>
  );
}
