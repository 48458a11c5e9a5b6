import { commentsIn } from "../../../style/habits/comments.ts";
import { dialectOf } from "../../../syntax/languages.ts";
import type { SourceText } from "../../copies/tokens.ts";

const STRING: RegExp = /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

const blanked = (text: string): string => text.replace(/[^\n]+/g, (line) => " ".repeat(line.length));

/** The text with spaces in place of comments and of what strings hold. It is cheap enough for a whole course. */
export function bareCode({ source, language }: SourceText): string {
  let [code, read] = ["", 0];
  for (const { start, end } of commentsIn(source, dialectOf(language))) {
    code += source.slice(read, start) + blanked(source.slice(start, end));
    read = end;
  }
  return (code + source.slice(read)).replace(
    STRING,
    (text) => text[0] + blanked(text.slice(1, -1)) + text[0],
  );
}
