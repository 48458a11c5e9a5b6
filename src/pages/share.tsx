import type { VNode } from "preact";
import { grouped } from "../core/wording.ts";
import type { Tally } from "../style/habits/tally.ts";

/** A bar takes its colour from `--tone`. */
export const shareStyle: string = `
.bar { display: inline-block; width: 4.5em; height: .6em; margin-right: .6em; background: var(--rule); }
.bar i { display: block; height: 100%; background: var(--tone); }
`;

export function Share({ of, words }: { of: Tally; words: string }): VNode {
  return (
    <>
      <span class="bar">
        <i style={{ width: `${Math.round((100 * of.times) / of.chances)}%` }} />
      </span>
      {words}
    </>
  );
}

export function outOf({ times, chances }: Tally): string {
  return `${grouped(times)} of ${grouped(chances)}`;
}
