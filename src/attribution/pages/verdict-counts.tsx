import type { VNode } from "preact";
import { grouped } from "../../core/wording.ts";

/** A page colours a verdict's column through the verdict's name, which is its class. */
export const verdictCountsCss: string = `
.verdicts { grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr)); }
.verdicts > div { border-top: 4px solid var(--soft); }
.verdicts h3 { margin: .4rem 0 0; }
.verdicts b { margin-right: .3em; font-size: 1.7rem; }
.verdicts p { margin: .2rem 0; }
`;

interface Props {
  readonly words: Readonly<Record<string, { readonly title: string; readonly meaning: string }>>;
  readonly results: readonly { readonly verdict: string }[];
}

/** How many files got each verdict, and what it means. */
export function VerdictCounts({ words, results }: Props): VNode {
  return (
    <div class="columns verdicts">
      {Object.entries(words).map(([verdict, { title, meaning }]) => (
        <div key={verdict} class={verdict}>
          <h3>
            <b>{grouped(results.filter((each) => each.verdict === verdict).length)}</b> {title}
          </h3>
          <p class="soft">{meaning}</p>
        </div>
      ))}
    </div>
  );
}
