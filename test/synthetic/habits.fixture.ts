import { Random } from "../../src/core/random.ts";

/** Each habit's alternatives. One that is listed twice is twice as common. */
const alternatives = {
  naming: ["snake", "snake", "camel", "joined"],
  indent: ["    ", "    ", "  ", "\t"],
  aroundAssignment: [" ", " ", ""],
  aroundOperator: [" ", " ", ""],
  afterComma: [" ", " ", ""],
  quote: ['"', "'"],
  loop: ["direct", "direct", "indexed", "enumerated"],
  rangeFromZero: [false, false, true],
  comprehensions: [true, false],
  emptyList: ["[]", "[]", "list()"],
  emptiness: ["truth", "length"],
  augmentedAssignment: [true, true, false],
  bracketedConditions: [false, false, true],
  oneLineBranches: [false, false, true],
  formatting: ["f-string", "format", "percent", "concatenation"],
  commentRate: [0, 0.4, 0.9],
  commentMark: ["# ", "# ", "#"],
  sentences: [true, false],
  description: ["none", "docstring", "tall-docstring", "comment"],
  entry: ["bare", "guard", "main", "guarded-main"],
  linesBetweenFunctions: [0, 1, 1, 2, 2],
  paragraphs: [true, false],
  finalNewline: [true, true, false],
} as const;

/** Words of a name for which people have their own favourites. */
const synonyms: Readonly<Record<string, readonly string[]>> = {
  items: ["items", "values", "data", "arr", "lst"],
  item: ["item", "value", "x", "elem", "v"],
  result: ["result", "res", "ans", "out", "ret"],
  total: ["total", "acc", "tot", "amount"],
  count: ["count", "cnt", "tally", "c"],
  size: ["size", "n", "length", "num"],
  text: ["text", "s", "string", "txt"],
  letter: ["letter", "ch", "char"],
  current: ["current", "cur", "curr", "now"],
  table: ["table", "d", "lookup", "mapping"],
  index: ["i", "i", "idx", "index"],
  get: ["get", "find", "compute", "calc"],
  show: ["show", "print", "display", "report"],
};

/** How often an author departs from a habit, or from a favourite word, for one file. */
const LAPSE_RATE = 0.12;

export type Habits = { readonly [Name in keyof typeof alternatives]: (typeof alternatives)[Name][number] };

export interface Style extends Habits {
  readonly words: Readonly<Record<string, string>>;
}

/** For one file, the author's favourite of each list of choices, but for a few lapses. */
export function favourites<Choice>(
  choices: Readonly<Record<string, readonly Choice[]>>,
  author: string,
  task: string,
  seed: number,
): Record<string, Choice> {
  return Object.fromEntries(
    Object.entries(choices).map(([name, options]) => {
      const today = new Random(seed, `${author} ${name} ${task}`);
      const source = today.fraction() < LAPSE_RATE ? today : new Random(seed, `${author} ${name}`);
      return [name, options[source.below(options.length)]!];
    }),
  );
}

/** The style of one file. */
export function styleOf(author: string, task: string, seed: number): Style {
  const habits = favourites<unknown>(alternatives, author, task, seed) as Habits;
  return { ...habits, words: favourites(synonyms, author, task, seed) };
}
