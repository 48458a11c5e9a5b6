import { languageNamed } from "../../../syntax/identify.ts";
import { splitReport } from "../../../syntax/portions/markdown.ts";
import type { SourceText } from "../../../syntax/source.ts";

/** The language of code that does not state one. It is taken to be in the class's. */
export const UNSTATED: string = "text";

const CODE_LINE: RegExp = /[;{}]\s*$|\w\(.*\)|\s[-+*]?=\s/;
const LEAST_CODE_SHARE = 0.4;

/** Tells code from a model's explanations, and from the output that it shows. */
function looksLikeCode(text: string): boolean {
  const lines = text.split("\n").filter((line) => !/^\s*(?:$|#|\/[/*]|\*)/.test(line));
  return lines.filter((line) => CODE_LINE.test(line)).length > LEAST_CODE_SHARE * lines.length;
}

/** The code in a reply that was pasted from a chat: each fenced block, or else the whole text if it is code. */
export function codeInReply(reply: string): SourceText[] {
  const { blocks } = splitReport(reply);
  const texts = blocks.map(({ label, pieces }) => ({
    source: pieces.map(({ text }) => text).join(""),
    language: languageNamed(label ?? "") ?? UNSTATED,
  }));
  return (blocks.length > 0 ? texts : [{ source: reply, language: UNSTATED }]).filter(
    ({ source, language }) => language !== UNSTATED || looksLikeCode(source),
  );
}
