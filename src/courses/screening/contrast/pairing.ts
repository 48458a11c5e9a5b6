import { sum } from "../../../core/lists.ts";
import { type HabitName, placeOf } from "../../../style/habits/catalogue.ts";
import { withoutLines } from "../../starter/lines.ts";
import type { OwnFile } from "../own-work.ts";

/** Only the files with the most own code are candidates, so that a huge submission costs no more than a large one. */
const MOST_CANDIDATES: number = 40;
const MOST_READ: number = 20_000;
/** About as much as fills an excerpt. */
const AMPLE_TOKENS: number = 250;

/** Words in lower case, with compound names taken apart, so that a change of naming style hides no likeness. */
export function nameWordsOf(text: string): Set<string> {
  return new Set(text.match(/[A-Z]?[a-z\u00c0-\uffff]+|[A-Z]+(?![a-z])/g)?.map((word) => word.toLowerCase()));
}

function candidatesOf(files: readonly OwnFile[]): { file: OwnFile; words: Set<string> }[] {
  return files
    .toSorted((a, b) => b.facts.codeTokens - a.facts.codeTokens || (a.facts.digest < b.facts.digest ? -1 : 1))
    .slice(0, MOST_CANDIDATES)
    .map((file) => ({
      file,
      words: nameWordsOf(withoutLines(file.source, file.starterLines).slice(0, MOST_READ)),
    }));
}

/** The files that follow these habits as the rest do, so that an excerpt does not contradict the table beside it. */
export function typicalOf(files: readonly OwnFile[], habits: readonly HabitName[]): readonly OwnFile[] {
  const shareIn = (some: readonly OwnFile[], habit: HabitName): number =>
    sum(some.map(({ facts }) => facts.habits[2 * placeOf[habit]]!)) /
    sum(some.map(({ facts }) => facts.habits[2 * placeOf[habit] + 1]!));
  const usual = habits.map((habit) => shareIn(files, habit));
  const typical = files.filter(
    (file) => !habits.some((habit, index) => Math.abs(shareIn([file], habit) - usual[index]!) > 0.5),
  );
  return typical.length > 0 ? typical : files;
}

/** The earlier and the screened file that are most alike in purpose, among those with enough own code to show. */
export function closestPair(earlier: readonly OwnFile[], screened: readonly OwnFile[]): [OwnFile, OwnFile] {
  const sides = [candidatesOf(earlier), candidatesOf(screened)];
  const all = sides.flat();
  const holders = new Map<string, number>();
  for (const { words } of all) for (const word of words) holders.set(word, (holders.get(word) ?? 0) + 1);
  const weights = new Map([...holders].map(([word, count]) => [word, Math.log(1 + all.length / count)]));
  const [before, now] = sides.map((side) =>
    side.map(({ file, words }) => ({
      file,
      words,
      norm: Math.sqrt(1 + sum([...words].map((word) => weights.get(word)!))),
      fullness: Math.min(1, file.facts.codeTokens / AMPLE_TOKENS),
    })),
  );
  let best = { score: -1, pair: [earlier[0]!, screened[0]!] as [OwnFile, OwnFile] };
  for (const one of before!) {
    for (const other of now!) {
      let common = 0;
      for (const word of other.words) if (one.words.has(word)) common += weights.get(word)!;
      const likeness = 0.1 + common / (one.norm * other.norm);
      // A file that was handed in again shows no difference.
      const isCopy = one.file.facts.digest === other.file.facts.digest;
      const score = isCopy ? 0 : likeness * one.fullness * other.fullness;
      if (score > best.score) best = { score, pair: [one.file, other.file] };
    }
  }
  return best.pair;
}
