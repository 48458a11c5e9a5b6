import type { VNode } from "preact";
import type { Line } from "../summary.ts";

export function Measures({ lines }: { lines: readonly Line[] }): VNode {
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
