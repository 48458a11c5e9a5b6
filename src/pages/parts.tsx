import type { ComponentChildren, ComponentProps, VNode } from "preact";

/** The answer, or something that the reader must not miss. */
export function Callout(props: {
  tone?: "for" | "against";
  title: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class={`finding ${props.tone ?? ""}`}>
      <strong>{props.title}</strong>
      {props.children && <p>{props.children}</p>}
    </div>
  );
}

/** Headline numbers, by their labels. */
export function KeyFigures({ of }: { of: Readonly<Record<string, string>> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(of).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export interface TableColumn<Row> {
  readonly title: string;
  readonly cell: (row: Row) => ComponentChildren;
  readonly numeric?: boolean;
  /** What `sortTables` orders the rows by, where that is not the cell's text. */
  readonly order?: (row: Row) => number | undefined;
}

/** Scrolls a table that may be wider than the screen. */
export function ScrollBox({ children }: { children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll only what has the focus
    <div class="scrolls" tabIndex={0}>
      {children}
    </div>
  );
}

export function Table<Row>({
  rows,
  columns,
  heading,
}: {
  rows: readonly Row[];
  columns: readonly TableColumn<Row>[];
  /** More attributes, and other content, for a column's heading. */
  heading?: (column: TableColumn<Row>) => ComponentProps<"th">;
}): VNode {
  return (
    <table>
      <thead>
        <tr>
          {columns.map((column) => {
            const { children = column.title, ...rest } = heading?.(column) ?? {};
            return (
              <th key={column.title} scope="col" class={column.numeric ? "number" : undefined} {...rest}>
                {children}
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {columns.map(({ title, cell, numeric, order }) => (
              <td key={title} class={numeric ? "number" : undefined} data-order={order?.(row)}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
