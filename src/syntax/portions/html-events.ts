import { Tokenizer } from "htmlparser2";
import type { Span } from "../parser.ts";
import { copied, type TextPiece } from "./pieces.ts";

export type HtmlEvent =
  | (TextPiece & { readonly kind: "text" })
  | (Span & { readonly kind: "open" | "close"; readonly name: string });

const ignore = (): void => {};

/** Tags and decoded text, in order, without comments. No tree is built, so nesting costs nothing. */
export function htmlEvents(html: string): HtmlEvent[] {
  const events: HtmlEvent[] = [];
  const nameAt = (start: number, end: number): string => html.slice(start, end).toLowerCase();
  let opened = { name: "", start: 0 };
  const endTag = (last: number): void => void events.push({ kind: "open", ...opened, end: last + 1 });
  const tokenizer = new Tokenizer(
    {},
    {
      ontext: (start, end) => events.push({ kind: "text", ...copied(html, start, end) }),
      ontextentity: (point, end) =>
        events.push({
          kind: "text",
          text: String.fromCodePoint(point),
          start: html.lastIndexOf("&", end - 1),
          end,
        }),
      onopentagname: (start, end) => {
        opened = { name: nameAt(start, end), start: start - 1 };
      },
      onopentagend: endTag,
      onselfclosingtag: endTag,
      onclosetag: (start, end) =>
        events.push({
          kind: "close",
          name: nameAt(start, end),
          start: html.lastIndexOf("<", start),
          end: html.indexOf(">", end) + 1 || html.length,
        }),
      onattribdata: ignore,
      onattribentity: ignore,
      onattribend: ignore,
      onattribname: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return events;
}
