import { parsePatch, type StructuredPatchHunk } from "diff";
import type { VNode } from "preact";
import { legible } from "../../pages/listing.tsx";
import { Hue } from "../../pages/style.ts";

export const diffStyle: string = `
.diff { border: 1px solid var(--rule); border-radius: 4px;
  font: 12px/1.5 ui-monospace, "SF Mono", Consolas, "DejaVu Sans Mono", monospace; }
.diff .hunk { padding: .3rem 0; }
.diff .hunk + .hunk { border-top: 1px dashed var(--soft); }
.diff .line { display: grid; grid-template-columns: var(--digits) var(--digits) 3ch minmax(0, 1fr); break-inside: avoid; }
.diff span { color: var(--soft); text-align: right; user-select: none; }
.diff span:last-of-type { text-align: center; font-weight: 700; }
.diff code { font: inherit; white-space: pre-wrap; overflow-wrap: anywhere; tab-size: 4; }
.diff .removed { background: ${Hue.against}29; }
.diff .added { background: ${Hue.for}29; }
@media print { .diff { font-size: 8px; } }
`;

function Hunk({ oldStart, newStart, lines }: StructuredPatchHunk): VNode {
  let [before, after] = [oldStart, newStart];
  return (
    <div class="hunk">
      {lines
        .filter((line) => !line.startsWith("\\"))
        .map((line, at) => {
          const [isRemoved, isAdded] = [line.startsWith("-"), line.startsWith("+")];
          return (
            <div key={at} class={`line ${isRemoved ? "removed" : isAdded ? "added" : ""}`}>
              <span>{!isAdded && before++}</span>
              <span>{!isRemoved && after++}</span>
              <span>{isRemoved ? "−" : isAdded && "+"}</span>
              <code>{legible(line.slice(1).replace(/\r$/, ""))}</code>
            </div>
          );
        })}
    </div>
  );
}

/** A unified diff, with each line's old and new number. */
export function Diff({ diff }: { diff: string }): VNode {
  const { hunks } = parsePatch(diff)[0]!;
  const { oldStart, newStart, lines } = hunks.at(-1)!;
  const digits = String(Math.max(oldStart, newStart) + lines.length).length;
  return (
    <div class="diff" style={`--digits: ${digits + 1.5}ch`}>
      {hunks.map((hunk) => (
        <Hunk key={hunk.oldStart} {...hunk} />
      ))}
    </div>
  );
}
