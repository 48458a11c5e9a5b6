import type { ComponentChildren, VNode } from "preact";
import { counted } from "../../core/wording.ts";
import { legible } from "../../pages/listing.tsx";
import type { FileListing } from "../screening/evidence/schema.ts";

/** Lines were cut to length when the result was made. */
const WIDEST: number = 1000;

/** Text that may name someone, and what is printed in its place. */
export function Printable({ text, printed }: { text: string; printed?: string }): VNode {
  if (printed === undefined) return <>{text}</>;
  return (
    <>
      <span class="private">{text}</span>
      <span class="printed">{printed}</span>
    </>
  );
}

function Gap({ lines }: { lines: number }): VNode | null {
  return lines > 0 ? <li class="gap">{`${counted(lines, "line")} left out`}</li> : null;
}

interface ListingProps {
  readonly title: ComponentChildren;
  readonly listing: Omit<FileListing, "totalLines"> & { readonly totalLines?: number };
  /** The numbers of the lines that a question is about. */
  readonly asked?: readonly number[];
  readonly isPrivate?: boolean;
}

/** One element to a line, where `Listing` takes five: a large class has a quarter of a million lines. */
export function CompactListing({ title, listing, asked = [], isPrivate }: ListingProps): VNode {
  const { file, printedFile, totalLines, lines } = listing;
  const last = lines.at(-1)?.number ?? 0;
  return (
    <div class={isPrivate ? "private" : undefined}>
      <h4>
        {title}{" "}
        <small>
          <Printable text={file} printed={printedFile} />
        </small>
      </h4>
      <ol
        class="excerpt"
        tabIndex={totalLines === undefined ? undefined : 0}
        style={`--digits: ${String(last).length}ch`}
      >
        {lines.flatMap(({ number, text, printed, shade, shared, starter }, at) => {
          const skipped = number - 1 - (lines[at - 1]?.number ?? 0);
          const classes = [
            starter && "starter",
            shared && "shared",
            shade && `s${shade}`,
            asked.includes(number) && "asked",
          ].filter(Boolean);
          // Lines may be hidden in print, so each run of shared lines states its number.
          const opensRun = skipped > 0 || (shared && !lines[at - 1]?.shared);
          return [
            totalLines !== undefined && <Gap key={-number} lines={skipped} />,
            <li
              key={number}
              style={opensRun ? `counter-set: line ${number}` : undefined}
              class={classes.join(" ") || undefined}
            >
              <Printable text={legible(text, WIDEST)} printed={printed && legible(printed, WIDEST)} />
            </li>,
          ];
        })}
        <Gap lines={(totalLines ?? last) - last} />
      </ol>
    </div>
  );
}

/** Explains the marks that any listing may have. */
export function listingKey(
  listings: readonly { readonly lines: readonly { readonly starter?: boolean }[] }[],
  hasQuestions: boolean,
  masked: boolean = false,
): string {
  return [
    listings.some(({ lines }) => lines.some(({ starter }) => starter)) &&
      "Starter code, in grey italics, played no part.",
    hasQuestions && "Lines marked ? come up in the questions.",
    masked && "Labels such as word1 and ##### stand for words and numbers that might identify someone.",
  ]
    .filter(Boolean)
    .join(" ");
}
