import { extname } from "node:path";
import { hashText } from "../../../core/hash.ts";
import { countsOf } from "../../../core/lists.ts";
import type { FoundSource } from "../finding.ts";
import { wordsIn } from "./recognition.ts";

/** What a report adds to its submission, or why it adds nothing. */
export type Own = { readonly text: string } | { readonly reason: string };

export const HANDOUT: string = "the same text came from several people, so it is taken for a handout";

const RUN_OF_WORDS: number = 5;
const COPIED_SHARE: number = 0.6;
const TELLING_LENGTH: number = 10;
/** The forms of a report, starting with the one that is closest to what was typed. */
const FORMS: readonly RegExp[] = [/\.(md|markdown)$/i, /\.docx$/i, /\.txt$/i, /$/];

function squeezed(line: string): string {
  return line.replace(/\s+/g, "");
}

/** Removes runs of lines that the code has too, unless they are all so short that any text might have them. */
function withoutListings(text: string, codeLines: ReadonlySet<string>): string {
  const lines = text.split("\n");
  const kept: string[] = [];
  for (let start = 0, end = 0; start < lines.length; start = end) {
    while (end < lines.length && codeLines.has(squeezed(lines[end]!))) end++;
    if (end === start) end++;
    const run = lines.slice(start, end);
    const isListing =
      codeLines.has(squeezed(run[0]!)) && run.some((line) => squeezed(line).length >= TELLING_LENGTH);
    kept.push(isListing ? "" : run.join("\n"));
  }
  return kept.join("\n");
}

function runsOfWords(text: string): number[] {
  const words = wordsIn(text.toLowerCase());
  return words.slice(RUN_OF_WORDS - 1).map((_, at) => hashText(words.slice(at, at + RUN_OF_WORDS).join(" ")));
}

/** No text counts twice: not a report saved in two forms, a printed notebook, or code pasted into a report. */
export function ownTexts(
  reports: readonly FoundSource[],
  code: readonly FoundSource[],
): Map<FoundSource, Own> {
  const own = new Map<FoundSource, Own>();
  if (reports.length === 0) return own;
  const codeLines = new Set(["", ...code.flatMap(({ source }) => source.split("\n").map(squeezed))]);
  const firstIn = new Map<number, FoundSource>();
  const remember = (runs: readonly number[], found: FoundSource): void => {
    for (const run of runs) if (!firstIn.has(run)) firstIn.set(run, found);
  };
  for (const found of code) remember(runsOfWords(`${found.source}\n${found.prose ?? ""}`), found);
  const rank = ({ path }: FoundSource): number => FORMS.findIndex((form) => form.test(path));
  for (const found of reports.toSorted((a, b) => rank(a) - rank(b))) {
    const text = withoutListings(found.source, codeLines);
    const runs = runsOfWords(text);
    const origins = runs.flatMap((run) => firstIn.get(run) ?? []);
    if (!/\p{L}/u.test(text)) own.set(found, { reason: "holds nothing but a listing of the code beside it" });
    else if (origins.length > COPIED_SHARE * runs.length) {
      // Its path may name the student, and a screening can be anonymous.
      own.set(found, { reason: `repeats the ${extname(origins[origins.length >> 1]!.path)} file beside it` });
    } else {
      own.set(found, { text });
      remember(runs, found);
    }
  }
  return own;
}

/** The texts that at least `fewest` of these people have. */
export function sharedTexts(people: Iterable<readonly FoundSource[]>, fewest: number): Set<string> {
  const counts = countsOf(
    [...people].flatMap((reports) => [...new Set(reports.map(({ source }) => source))]),
  );
  return new Set([...counts].flatMap(([text, count]) => (count >= fewest ? [text] : [])));
}
