import { sum } from "../../core/lists.ts";
import { type HtmlEvent, htmlEvents } from "./html-events.ts";
import { type CodeBlock, copied, markFor, type SplitText, type TextPiece } from "./pieces.ts";

/** Nobody reads these as the page's text. */
const UNSEEN: ReadonlySet<string> = new Set(["script", "style", "title", "svg", "template"]);
const FRAME: ReadonlySet<string> = new Set(["html", "head", "body", "meta", "link", "base"]);
const CONTROLS: ReadonlySet<string> = new Set(["script", "style", "link", "form", "button", "canvas"]);
const LABEL: RegExp = /\b(?:lang|language|highlight-source|brush)[-:] ?([\w+#]+)/;
/** A page with scripts, styles or controls is a program, unless this much of it is there to be read. */
const LEAST_READ_SHARE: number = 0.25;
const AMPLE_PROSE_CHARACTERS: number = 2000;

/** The position of the tag that closes the one at `open`, or else of the last event. */
function closing(events: readonly HtmlEvent[], open: number, name: string): number {
  for (let at = open + 1, depth = 1; at < events.length; at++) {
    const event = events[at]!;
    if (event.kind === "text" || event.name !== name) continue;
    depth += event.kind === "open" ? 1 : -1;
    if (depth === 0) return at;
  }
  return events.length - 1;
}

function blockOf(html: string, element: readonly HtmlEvent[]): CodeBlock {
  const pieces = element.flatMap((event): TextPiece[] => {
    if (event.kind === "text") return [event];
    return event.name === "br" ? [{ ...event, text: "\n" }] : [];
  });
  // A line end straight after the tag is not part of the content.
  const [first] = pieces;
  if (first?.text[0] === "\n") pieces[0] = { ...first, text: first.text.slice(1), start: first.start + 1 };
  const { start } = element[0]!;
  const label = LABEL.exec(html.slice(start, first?.start ?? start))?.[1];
  return { start, end: element.at(-1)!.end, pieces, label };
}

/** `pre` is code, and so is a `code` of several lines. */
export function splitHtml(html: string, events: readonly HtmlEvent[] = htmlEvents(html)): SplitText {
  const blocks: CodeBlock[] = [];
  const prose: TextPiece[] = [];
  const keep = (event: HtmlEvent): void => {
    if (event.kind === "text") prose.push(event);
    else if (!FRAME.has(event.name)) prose.push(copied(html, event.start, event.end));
  };
  for (let at = 0; at < events.length; at++) {
    const event = events[at]!;
    if (event.kind !== "open" || !(UNSEEN.has(event.name) || ["pre", "code"].includes(event.name))) {
      keep(event);
      continue;
    }
    if (html[event.end - 2] === "/") continue;
    const element = events.slice(at, closing(events, at, event.name) + 1);
    at += element.length - 1;
    if (UNSEEN.has(event.name)) continue;
    const block = blockOf(html, element);
    if (event.name === "pre" || block.pieces.some(({ text }) => text.includes("\n"))) {
      blocks.push(block);
      prose.push(markFor(block));
    } else element.forEach(keep);
  }
  return { blocks, prose };
}

/** Returns nothing for a page that is itself a program. */
export function splitPage(html: string): SplitText | undefined {
  const events = htmlEvents(html);
  const split = splitHtml(html, events);
  const visible = (pieces: readonly TextPiece[]): number =>
    sum(pieces.map(({ text }) => text.replace(/\s+/g, "").length));
  const written = visible(split.prose.filter((piece) => "kind" in piece));
  const read = written + visible(split.blocks.flatMap(({ pieces }) => pieces));
  const isInteractive = events.some((event) => event.kind === "open" && CONTROLS.has(event.name));
  const isMostlyMarkup = read < LEAST_READ_SHARE * visible([copied(html, 0, html.length)]);
  return isInteractive && isMostlyMarkup && written < AMPLE_PROSE_CHARACTERS ? undefined : split;
}
