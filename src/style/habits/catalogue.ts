/** A choice that an author makes again and again, which a person can check by eye. */
export interface Habit {
  /** Stored in model files, so its meaning never changes. */
  readonly name: string;
  /** Reads on as ": 41 of 43 times here". */
  readonly description: string;
  /** The same, for the chances that were not taken. */
  readonly opposite: string;
}

const descriptions = {
  "tab-indent": ["indented with a tab", "indented with spaces"],
  "indent-two": ["indent of two spaces", "indent other than two spaces"],
  "indent-four": ["indent of four spaces", "indent other than four spaces"],
  "blank-after-line": ["blank line after a line", "no blank line after a line"],
  "several-blanks": ["several blank lines in a row", "one blank line at a time"],
  "spaces-on-blank": ["spaces left on a blank line", "nothing left on a blank line"],
  "trailing-space": ["space at the end of a line", "no space at the end of a line"],
  "long-line": ["line over 80 characters", "line within 80 characters"],
  "final-newline": ["line break at the end of the file", "no line break at the end of the file"],
  "several-statements": ["another statement on the same line", "one statement to a line"],
  "brace-own-line": ["brace on its own line", "brace on the line of its header"],
  "space-before-brace": ["space before an opening brace", "no space before an opening brace"],
  "cuddled-else": ["else on the line of the closing brace", "else below the closing brace"],
  "braced-statement": ["braces around a one-statement body", "no braces around a one-statement body"],
  "body-beside-header": ["body on the line of its if or loop", "body below its if or loop"],
  "spaced-assignment": ["spaces around = and +=", "space missing around = or +="],
  "spaced-comparison": ["spaces around ==, !=, <= and >=", "space missing around ==, !=, <= or >="],
  "spaced-arithmetic": ["spaces around +, -, / and %", "space missing around +, -, / or %"],
  "spaced-logic": ["spaces around && and ||", "space missing around && or ||"],
  "space-after-comma": ["space after a comma", "no space after a comma"],
  "space-after-keyword": ["space after a keyword, as in if (x)", "no space after a keyword, as in if(x)"],
  "space-in-for": ["space after ; in a for loop", "no space after ; in a for loop"],
  "space-in-parentheses": ["space inside parentheses", "no space inside parentheses"],
  "space-before-call": ["space after a function's name, as in f (x)", "no space after a function's name"],
  "prefix-increment": ["++i rather than i++", "i++ rather than ++i"],
  "compound-assignment": ["x += y rather than x = x + y", "x = x + y rather than x += y"],
  "snake-case": ["snake_case rather than camelCase", "camelCase rather than snake_case"],
  "one-letter-name": ["one-letter name", "name longer than one letter"],
  "single-quotes": ["string in single quotes", "string in double quotes"],
  "block-comment": ["/* comment */ rather than // comment", "// comment rather than /* comment */"],
  "space-in-comment": ["space after the comment mark", "no space after the comment mark"],
  "comment-beside-code": ["comment at the end of a line of code", "comment on a line of its own"],
} as const;

export type HabitName = keyof typeof descriptions;

export const habits: readonly Habit[] = Object.entries(descriptions).map(
  ([name, [description, opposite]]) => ({
    name,
    description,
    opposite,
  }),
);

/** Each habit's position in `habits`. */
export const placeOf: Readonly<Record<HabitName, number>> = Object.fromEntries(
  habits.map(({ name }, place) => [name, place]),
) as Record<HabitName, number>;

/** Records one chance to follow the habit at `place`. */
export type NoteHabit = (place: number, followed: boolean) => void;
