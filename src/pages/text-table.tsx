import type { VNode } from "preact";
import type { TextColumn } from "../research/studies/wording.ts";
import { Scrolls, Table } from "./parts.tsx";

/** A table of the terminal's: names in the first column, and figures in the rest. */
export function TextTable<Row>({
  rows,
  columns,
}: {
  rows: readonly Row[];
  columns: readonly TextColumn<Row>[];
}): VNode {
  return (
    <Scrolls>
      <Table rows={rows} columns={columns.map((column, at) => ({ ...column, numeric: at > 0 }))} />
    </Scrolls>
  );
}
