// The programs of the synthetic example course, put together from hand-written solutions.
//
// A file in tasks/ holds the starter code, then two functions and the main program. `====` begins each of these
// steps, and `----` separates its five solutions. They are in the shorthand of test/synthetic/exercises.fixture.ts,
// with three additions: `«a|b»` is a free choice, `@1` and `@2` are the names of the two functions, and a line
// that starts with `?` is a leftover, which only some students keep. The files in model/ have steps, solutions
// and free choices too, but are otherwise plain Python.

import { readdirSync, readFileSync } from "node:fs";
import { range } from "../../src/core/lists.ts";
import { Random } from "../../src/core/random.ts";
import { favourites, type Style, styleOf } from "../../test/synthetic/habits.fixture.ts";
import { render } from "../../test/synthetic/render.fixture.ts";

const SEED: number = 1;
const SOLUTIONS: number = 5;
/** The share of leftovers that a student keeps. */
const UNTIDINESS: readonly number[] = [0, 0, 0.4, 0.9];

/** They add to the words of habits.fixture.ts. Some are chosen in pairs. No spelling may stand for two words. */
const synonyms: Readonly<Record<string, readonly string[]>> = {
  word: ["word", "w", "wd", "term"],
  words: ["words", "wordlist", "ws", "terms"],
  number: ["number", "nr", "k", "val"],
  numbers: ["numbers", "nums", "ns", "vals"],
  other: ["j", "j", "pos", "place", "p"],
  temp: ["temp", "tmp", "t", "aux", "thing"],
  best: ["best", "top", "biggest", "most", "record"],
  "first second": ["first second", "a b", "left right", "one two", "l1 l2"],
  "low high": ["low high", "lo hi", "start end", "begin stop"],
  middle: ["middle", "mid", "m", "centre", "half"],
  found: ["found", "flag", "ok", "good"],
  row: ["row", "r", "line"],
  rest: ["rest", "remaining", "todo", "rem"],
  key: ["key", "name", "label"],
  matrix: ["matrix", "mat", "grid"],
  stack: ["stack", "st", "pile", "waiting"],
  target: ["target", "wanted", "goal"],
  group: ["group", "grp", "g", "bunch"],
  previous: ["previous", "prev", "last"],
};

function read(path: string): string {
  return readFileSync(new URL(path, import.meta.url), "utf8");
}

function oneOf<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)]!;
}

function withChoicesMade(text: string, random: Random): string {
  return text.replace(/«(.*?)»/g, (_, options: string) => oneOf(options.split("|"), random));
}

export interface Exercise {
  /** Without an extension. */
  readonly name: string;
  readonly starter: string;
  /** The main program's heading is empty, and a function's is its `def` line. */
  readonly steps: readonly { readonly heading: string; readonly solutions: readonly string[] }[];
}

export function exercisesOf(lab: string): Exercise[] {
  return readdirSync(new URL(`tasks/${lab}`, import.meta.url))
    .sort()
    .map((file) => {
      const [starter, ...parts] = read(`tasks/${lab}/${file}`).split(/^==== ?(.*)\n/m);
      const steps = range(parts.length / 2).map((step) => ({
        heading: parts[2 * step]!,
        solutions: parts[2 * step + 1]!.split("----\n"),
      }));
      return { name: file.replace(".txt", ""), starter: starter!, steps };
    });
}

/** The solution of each step for one seat in the class. They form a Latin square, so two seats share one at most. */
function solutionsFor(seat: number, exercise: string): number[] {
  const cell = new Random(SEED, `seats for ${exercise}`).shuffled(range(SOLUTIONS ** 2))[seat]!;
  const [row, column] = [Math.floor(cell / SOLUTIONS), cell % SOLUTIONS];
  return [row, column, (row + column) % SOLUTIONS];
}

function namingOf(author: string, exercise: string): Pick<Style, "naming" | "words"> {
  const { naming, words } = styleOf(author, exercise, SEED);
  const more = Object.entries(favourites(synonyms, author, exercise, SEED)).flatMap(([meant, spelt]) =>
    meant.split(" ").map((word, at) => [word, spelt.split(" ")[at]]),
  );
  return { naming, words: { ...words, ...Object.fromEntries(more) } };
}

/** A student's own answer. A copier's `namesOf` gives the same program with only its names changed. */
export function studentAnswer(exercise: Exercise, author: string, seat: number, namesOf = author): string {
  const { name, steps } = exercise;
  const random = new Random(SEED, `${author} solves ${name}`);
  const untidiness = oneOf(UNTIDINESS, new Random(SEED, `${author} tidies`));
  const chosen = solutionsFor(seat, name);
  const naming = new Random(SEED, `${namesOf} names ${name}`);
  const headings = steps.map(({ heading }) =>
    heading.replace(/«\$.*?»/, (names) => withChoicesMade(names, naming)),
  );
  const program = steps
    .map(({ solutions }, step) => `${headings[step]}\n${solutions[chosen[step]!]}`.trim())
    .join("\n\n")
    .replace(/@(\d)/g, (_, step: string) => /\$\w+/.exec(headings[Number(step) - 1]!)![0])
    .replace(/\n( *)\?(.*)/g, (_, margin, line) =>
      random.fraction() < untidiness ? `\n${margin}${line}` : "",
    );
  const style = { ...styleOf(author, name, SEED), ...namingOf(namesOf, name) };
  return render(withChoicesMade(program, random), style, random);
}

/** An answer in a chat model's manner. Each `chat` gives another. */
export function modelAnswer({ name }: Exercise, chat: string): string {
  const random = new Random(SEED, `${chat} answers ${name}`);
  const steps = read(`model/${name}.txt`).split("====\n");
  return withChoicesMade(steps.map((step) => oneOf(step.split("----\n"), random)).join("\n\n"), random);
}

/** An answer by a practised programmer from outside the class. */
export function ghostAnswer({ name }: Exercise): string {
  return read(`ghost/${name}.py`);
}
