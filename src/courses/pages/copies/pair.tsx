import type { VNode } from "preact";
import { counted } from "../../../core/wording.ts";
import { type ListedLine, Listing, legible } from "../../../pages/listing.tsx";
import { Table } from "../../../pages/parts.tsx";
import type { Copies, CopyPair, FileMatch } from "../../copies/schema.ts";
import { DETAIL_LABELS, pairRemark, scoreInWords } from "../../copies/wording.ts";

type Side = "a" | "b";

/** Of a longer file, only the passages are shown, with a few lines around them. */
const LONGEST_WHOLE_FILE: number = 250;
const CONTEXT_LINES: number = 3;
const MOST_LINES: number = 600;

function linesOf(
  source: string,
  { passages, details }: FileMatch,
  side: Side,
  anchor: string,
): { lines: ListedLine[]; total: number } {
  const texts = source.replace(/\n$/, "").split("\n");
  const other = side === "a" ? "b" : "a";
  const rare = new Set(details.map(({ lines }) => lines[side === "a" ? 0 : 1]));
  const isNear = (number: number, reach: number): boolean =>
    passages.some(({ [side]: [first, last] }) => number >= first - reach && number <= last + reach);
  const lines = texts.flatMap((text, index): ListedLine[] => {
    const number = index + 1;
    if (texts.length > LONGEST_WHOLE_FILE && !isNear(number, CONTEXT_LINES) && !rare.has(number)) return [];
    const links = passages.flatMap((passage, at) =>
      passage[side][0] === number
        ? { id: `${anchor}-${side}${at + 1}`, href: `#${anchor}-${other}${at + 1}`, text: String(at + 1) }
        : [],
    );
    return [
      {
        number,
        text,
        links,
        isMatched: isNear(number, 0),
        mark: links.length === 0 && rare.has(number) ? "◆" : undefined,
      },
    ];
  });
  return { lines: lines.slice(0, MOST_LINES), total: texts.length };
}

interface MatchProps {
  readonly pair: CopyPair;
  readonly match: FileMatch;
  readonly files: Copies["files"];
  /** Unique in the page. */
  readonly anchor: string;
}

function MatchedFiles({ pair, match, files, anchor }: MatchProps): VNode {
  return (
    <section class="matched">
      <p class="soft">{`Score ${scoreInWords(match.score)}, flagged from ${scoreInWords(match.threshold)}. ${counted(match.passages.length, "matching passage")}.`}</p>
      {match.details.length > 0 && (
        <Table
          rows={match.details}
          columns={[
            {
              title: "Rare thing that both have ◆",
              cell: ({ text }) => <code class="typed">{legible(text)}</code>,
            },
            { title: "Kind", cell: ({ kind }) => DETAIL_LABELS[kind] },
            { title: "Lines", cell: ({ lines }) => lines.join(" and ") },
            {
              title: "Who else has it",
              cell: ({ people }) => (people > 2 ? counted(people - 2, "other") : "Nobody"),
            },
          ]}
        />
      )}
      <div class="sides">
        {(["a", "b"] as const).map((side) => (
          <div key={side}>
            <h4>
              {pair[side]}{" "}
              {!pair[side].endsWith(files[match[side]]!.name) && <small>{files[match[side]]!.name}</small>}
            </h4>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll only what has the focus */}
            <div class="pane" tabIndex={0}>
              <Listing {...linesOf(files[match[side]]!.source, match, side, anchor)} />
            </div>
          </div>
        ))}
      </div>
    </section>
  );
}

export function PairView({
  pair,
  files,
  anchor,
  isOpen,
}: Omit<MatchProps, "match"> & { isOpen: boolean }): VNode {
  return (
    <details class="pair" open={isOpen}>
      <summary>
        <b>{`${pair.a} and ${pair.b}`}</b> {scoreInWords(pair.score)}{" "}
        <span class="soft">{pairRemark(pair)}</span>
      </summary>
      {pair.files.map((match, index) => (
        <MatchedFiles key={index} {...{ pair, match, files }} anchor={`${anchor}-${index + 1}`} />
      ))}
    </details>
  );
}

export const pairStyle: string = `
.pair { margin: .5rem 0; padding: 0 .8rem; border: 1px solid var(--rule); border-radius: 4px; }
.matched { margin-bottom: 1rem; }
.matched + .matched { border-top: 1px solid var(--rule); }
.sides small { color: var(--soft); }
.typed { white-space: pre-wrap; background: var(--wash); }
.sides { display: grid; gap: .8rem; grid-template-columns: minmax(0, 1fr); }
.sides h4 { margin: .4rem 0; }
.sides small { font-size: 1em; font-weight: 400; }
@media screen and (max-width: 36rem) {
  .matched tr { display: flex; flex-wrap: wrap; justify-content: space-between; border-bottom: 1px solid var(--rule); }
  .matched th, .matched td { border: 0; }
  .matched tr > :first-child { flex-basis: 100%; padding-bottom: 0; }
}
.pane { max-height: 75vh; overflow: auto; }
@media print, (min-width: 50rem) { .sides { grid-template-columns: repeat(2, minmax(0, 1fr)); } }
@media print { .pane { max-height: none; overflow: visible; } }
`;
