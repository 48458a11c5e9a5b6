// The language and form of names and comments. It describes code, so it names no language but English.

import { commentsIn } from "../../../style/habits/comments.ts";
import { dialectOf } from "../../../syntax/languages.ts";
import { PROGRAMMING_WORDS } from "../../anonymity/programming-words.ts";
import { IDENTIFIER, wordsIn } from "../../anonymity/words.ts";
import { truncated } from "../contrast/excerpt.ts";
import type { SubtractedFile } from "../subtraction.ts";
import { bareCode } from "./bare-code.ts";
import type { IsEnglish } from "./english.ts";
import type { WordingChange } from "./schema.ts";

/** Shorter words are often abbreviations, or words of several languages. */
const SHORTEST_WORD: number = 4;
const LONGEST_WORD: number = 30;
const FEWEST_CHANCES: number = 4;
const MOST_EXAMPLES: number = 4;
const LONGEST_EXAMPLE: number = 60;
/** Enough to tell how a file is written. */
export const MOST_READ: number = 20_000;

/** What a file's author worded. */
export interface Wording {
  /** Each once. */
  readonly names: readonly string[];
  /** Without their marks. Code that was commented out is no comment. */
  readonly comments: readonly string[];
  readonly codeLines: number;
}

interface Trait {
  readonly name: string;
  readonly of: "names" | "comments";
  readonly descriptions: readonly [followed: string, opposite: string];
  /** Undefined where a name or a comment cannot tell. */
  readonly test: (text: string, isEnglish: IsEnglish) => boolean | undefined;
}

function isInEnglish(text: string, isEnglish: IsEnglish): boolean | undefined {
  const words = wordsIn(text)
    .map((word) => word.toLowerCase())
    .filter((word) => word.length >= SHORTEST_WORD && word.length <= LONGEST_WORD && !/\d/.test(word));
  return words.length === 0 ? undefined : words.filter(isEnglish).length > words.length / 2;
}

const TRAITS: readonly Trait[] = [
  {
    name: "english-names",
    of: "names",
    descriptions: ["names made of English words", "names that are not English words"],
    test: isInEnglish,
  },
  {
    name: "english-comments",
    of: "comments",
    descriptions: ["comments in English", "comments that are not in English"],
    test: isInEnglish,
  },
  {
    name: "compound-names",
    of: "names",
    descriptions: ["names of several words", "names of one word or letter"],
    test: (name) => wordsIn(name).filter((word) => !/\d/.test(word)).length > 1,
  },
  {
    name: "capitalised-comments",
    of: "comments",
    descriptions: ["comments that begin with a capital", "comments that begin in lower case"],
    test: (comment) => (/^[\p{Lu}\p{Ll}]/u.test(comment) ? /^\p{Lu}/u.test(comment) : undefined),
  },
  {
    name: "stopped-comments",
    of: "comments",
    descriptions: ["comments that end in a full stop", "comments with no full stop"],
    test: (comment) => comment.endsWith("."),
  },
];

/** A trait has changed when its share moves by this much. A new topic moves it less. */
const LEAST_SHIFT: number = 0.45;
/** The amount of comment has changed when it grows or shrinks this many times over, by this many comments. */
const LEAST_FACTOR: number = 4;
const FEWEST_COMMENTS: number = 5;

export function wordingOf({ ownSource, language }: SubtractedFile): Wording {
  const source = ownSource.slice(0, MOST_READ);
  const code = bareCode({ source, language });
  // Members and imports are mostly named by a library.
  const chosen = code.replace(/^[ \t]*(?:#[ \t]*include|import|from|using|package)\b.*|(?:\.|::)\w+/gm, " ");
  const comments = commentsIn(source, dialectOf(language)).map(({ start, end }) =>
    source
      .slice(start, end)
      .replace(/^[^\p{L}\p{N}]+|[\s*/"'#=-]{1,80}$/gu, "")
      .replace(/\s[\s*]*/g, " "),
  );
  return {
    names: [...new Set(chosen.match(IDENTIFIER))].filter(
      (name) => !PROGRAMMING_WORDS.has(name) && !/^\d/.test(name),
    ),
    comments: comments.filter((text) => /\p{L}{2}/u.test(text) && !/[;{}]$|\w ?=|\w\(.*\)/.test(text)),
    codeLines: code.match(/\S.*/g)?.length ?? 0,
  };
}

function amountOfComment(before: readonly Wording[], now: readonly Wording[]): WordingChange[] {
  const [earlier, later] = [before, now].map((side) => {
    const times = side.flatMap(({ comments }) => comments).length;
    return { times, chances: side.reduce((lines, { codeLines }) => lines + codeLines, times) };
  });
  const expected = (earlier!.times / earlier!.chances) * later!.chances;
  const [less, more] = [Math.min(expected, later!.times), Math.max(expected, later!.times)];
  if (!(more - less >= FEWEST_COMMENTS && more >= LEAST_FACTOR * less)) return [];
  return [
    {
      name: "commented",
      description: "share of comments among comments and lines of code",
      before: earlier!,
      now: later!,
    },
  ];
}

/** Each change is worded as what the new code does. `isShown` tells which names and comments may be examples. */
export function wordingChanges(
  before: readonly Wording[],
  now: readonly Wording[],
  isEnglish: IsEnglish,
  isShown: (text: string) => boolean,
): WordingChange[] {
  const changes = TRAITS.flatMap(({ name, of, descriptions, test }): WordingChange[] => {
    const [earlier, later] = [before, now].map((side) =>
      side
        .flatMap((wording) => wording[of])
        .map((text) => ({ text, answer: test(text, isEnglish) }))
        .filter(({ answer }) => answer !== undefined),
    );
    type Side = NonNullable<typeof earlier>;
    const having = (side: Side, wanted: boolean): string[] =>
      side.flatMap(({ text, answer }) => (answer === wanted ? text : []));
    const shift =
      having(later!, true).length / later!.length - having(earlier!, true).length / earlier!.length;
    if (Math.min(earlier!.length, later!.length) < FEWEST_CHANCES || Math.abs(shift) < LEAST_SHIFT) return [];
    const rose = shift > 0;
    const examples = (side: Side, wanted: boolean): string[] =>
      [...new Set(having(side, wanted))]
        .slice(0, 5 * MOST_EXAMPLES)
        .filter(isShown)
        .slice(0, of === "names" ? MOST_EXAMPLES : 1)
        .map((text) => truncated(text, LONGEST_EXAMPLE));
    return [
      {
        name,
        description: descriptions[rose ? 0 : 1],
        before: { times: having(earlier!, rose).length, chances: earlier!.length },
        now: { times: having(later!, rose).length, chances: later!.length },
        examples: { before: examples(earlier!, !rose), now: examples(later!, rose) },
      },
    ];
  });
  return [...changes, ...amountOfComment(before, now)];
}
