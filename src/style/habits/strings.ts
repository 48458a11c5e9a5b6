import type { Dialect } from "../../syntax/dialect.ts";

const BACKSLASH = 92;
const NEWLINE = 10;

function endOfRaw(text: string, from: number, closer: string): number {
  const at = text.indexOf(closer, from);
  return at < 0 ? text.length : at + closer.length;
}

function endOfEscaped(text: string, from: number, closer: string, spansLines: boolean): number {
  const first = closer.charCodeAt(0);
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === BACKSLASH) at++;
    else if (code === NEWLINE && !spansLines) return at;
    else if (code === first && text.startsWith(closer, at)) return at + closer.length;
  }
  return text.length;
}

/** Where the literal that the quote mark at `start` opens ends, or `start` if it opens none. */
export function endOfString(text: string, start: number, dialect: Dialect): number {
  const quote = text[start]!;
  const before = text[start - 1];
  if (quote === "`") {
    if (dialect.backticks === "raw") return endOfRaw(text, start + 1, quote);
    return dialect.backticks ? endOfEscaped(text, start + 1, quote, true) : start;
  }
  if (quote === "'") {
    if (dialect.loneApostrophes && text[start + 1] !== "\\" && text[start + 2] !== "'") return start;
    // A digit separator, as in 1'000'000.
    if (dialect.preprocessed && /^\d'\d[^']/.test(text.slice(start - 1, start + 3))) return start;
  } else if (before === "@" && !dialect.indented) return endOfRaw(text, start + 1, quote);
  else if (before === "#" && dialect.hashedStrings) return endOfRaw(text, start + 1, '"#');
  else if (before === "R" && dialect.preprocessed && text[start + 1] === "(")
    return endOfRaw(text, start + 1, ')"');
  const triple = quote.repeat(3);
  return text.startsWith(triple, start)
    ? endOfEscaped(text, start + 3, triple, true)
    : endOfEscaped(text, start + 1, quote, dialect.multilineStrings === true);
}
