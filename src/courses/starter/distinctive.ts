import { firstLanguages } from "../../syntax/languages.ts";

/** Letters of names and prose that two people would hardly type alike. */
const TELLING_LETTERS: number = 16;
const LONGEST_READ: number = 200;

/** A new language must not change the results for the others, so its keywords are not added. */
const keywords: ReadonlySet<string> = new Set(firstLanguages.flatMap((language) => language.keywords));

const TELLING_LINES: readonly RegExp[] = [
  /^(?:\/[/*]|#\s|\*\s|"""|''')\P{L}*\p{L}/u,
  /\b(?:TODO|FIXME)\b/,
  /^(?:#\s*(?:include|define)|import|from\s+\S+\s+import|using|use|package)\b/,
  /^(?:\w+\s+)*(?:def|fn|func|function|class|struct|interface|enum|impl)\s+[\w(]/,
  // A type, a name and parameters.
  /^(?!(?:return|else|new|throw|await|yield|if|elif|while|for|not|assert|print|case|go|defer)\b)(?:[\w:<>,[\]]+[\s*&]+)+[\w:]+\s*\(/,
];

/** Whether a line of starter code can be known on its own: a heading, a comment, an import or a wordy line. */
export function isDistinctive(line: string): boolean {
  const text = line.trim().slice(0, LONGEST_READ);
  if (TELLING_LINES.some((pattern) => pattern.test(text))) return true;
  const words = new Set(text.match(/[\p{L}_]{3,}/gu));
  return [...words].filter((word) => !keywords.has(word)).join("").length >= TELLING_LETTERS;
}
