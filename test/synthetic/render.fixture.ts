import { Random } from "../../src/core/random.ts";
import { exercises } from "./exercises.fixture.ts";
import { type Style, styleOf } from "./habits.fixture.ts";
import { inIdiom, STEP } from "./idioms.fixture.ts";

/** How often a line is spaced the way that most people space it, whatever the habit. */
const SLIP_RATE = 0.05;
const GUARD = 'if __name__ == "__main__":';

function named(name: string, { words, naming }: Style): string {
  const parts = name.split("_").map((word) => words[word] ?? word);
  if (naming !== "camel") return parts.join(naming === "snake" ? "_" : "");
  return parts.map((part, index) => (index === 0 ? part : part[0]!.toUpperCase() + part.slice(1))).join("");
}

function spaced(code: string, { aroundAssignment, aroundOperator, afterComma }: Style): string {
  return code
    .replace(/ ((?:[-+*]|\/\/)?=) /g, `${aroundAssignment}$1${aroundAssignment}`)
    .replace(/ ([-+*/%<>]|\/\/|[=!<>]=) /g, `${aroundOperator}$1${aroundOperator}`)
    .replaceAll(", ", `,${afterComma}`);
}

function typed(line: string, style: Style, random: Random): string {
  const statement = line.trimStart().replace(/\$(\w+)/g, (_, name: string) => named(name, style));
  if (statement === "") return "";
  const margin = style.indent.repeat(line.search(/\S/) / STEP.length);
  if (/^(#|""")/.test(statement)) return margin + statement;
  const slips = random.fraction() < SLIP_RATE;
  const pieces = statement
    .split('"')
    .map((piece, index) => (index % 2 || slips ? piece : spaced(piece, style)));
  return margin + pieces.join(style.quote);
}

function entryBlocks(body: string[], { entry }: Style): string[][] {
  const nested = body.map((line) => STEP + line);
  return {
    bare: [body],
    guard: [[GUARD, ...nested]],
    main: [["def main():", ...nested], ["main()"]],
    "guarded-main": [
      ["def main():", ...nested],
      [GUARD, `${STEP}main()`],
    ],
  }[entry];
}

export interface Commission {
  /** Any name: with the seed, it fixes the author's habits. */
  readonly author: string;
  readonly task: string;
  readonly seed?: number;
}

/** A runnable Python program that solves one exercise in one author's style. */
export function renderTask({ author, task, seed = 1 }: Commission): string {
  const exercise = exercises[task];
  if (exercise === undefined) throw new Error(`There is no exercise named "${task}".`);
  return render(exercise, styleOf(author, task, seed), new Random(seed, `${author} types ${task}`));
}

/** Writes out a program that is in the shorthand of exercises.fixture.ts. */
export function render(exercise: string, style: Style, random: Random): string {
  const functions = exercise
    .trim()
    .split(/\n\n(?=\S)/)
    .map((block) => block.split("\n").flatMap((line) => inIdiom(line, style, random)));
  const entry = functions.pop()!;
  const text = [...functions, ...entryBlocks(entry, style)]
    .map((block) => block.map((line) => typed(line, style, random)).join("\n"))
    .join("\n".repeat(style.linesBetweenFunctions + 1));
  return style.finalNewline ? `${text}\n` : text;
}
