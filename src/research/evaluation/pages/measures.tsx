import type { VNode } from "preact";
import type { SummaryLine } from "../summary.ts";

export function MeasuresTable({ lines }: { lines: readonly SummaryLine[] }): VNode {
  return (
    <table class="measures">
      <tbody>
        {lines.map(([label, value, remark]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td class="number">{value}</td>
            <td class="soft">{remark}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
