import { listedLines } from "../../style/explanation/line-weights.ts";
import { portionsOf, type SourceText, wholeText } from "../../syntax/portions.ts";

/** For each line of the whole text, whether it is writing and not code. */
export function proseLines(text: SourceText): boolean[] {
  const whole = wholeText(text);
  const { prose, code } = portionsOf(text);
  if (prose.text === "") return listedLines(whole).map(() => false);
  const isCode = new Uint8Array(whole.length + 1);
  for (let offset = 0; offset < code.text.length; offset++) isCode[code.locate(offset)] = 1;
  let end = 0;
  return listedLines(whole).map(({ length }) => {
    end += length + 1;
    return !isCode.subarray(end - length - 1, end).includes(1);
  });
}

/** The text without some lines of the whole. Fences stay, or what follows would turn from code to prose. */
export function textWithoutLines(text: SourceText, isDropped: (line: number) => boolean): SourceText {
  const kept = (part: string, first: number, fenced: boolean): string =>
    listedLines(part)
      .filter((line, at) => !isDropped(first + at) || (fenced && /^\s*(```|~~~)/.test(line)))
      .join("\n") + (part.endsWith("\n") ? "\n" : "");
  const { source, prose, language } = text;
  const rest = { ...text, source: kept(source, 0, language === "markdown") };
  if (!prose) return rest;
  return {
    ...rest,
    prose: kept(prose, listedLines(wholeText(text)).length - listedLines(prose).length, true),
  };
}
