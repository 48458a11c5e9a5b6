// The ways in which a tenth of a real class is made to cheat, or to change its tools.

import type { Random } from "../src/core/random.ts";
import { type Context, silent } from "../src/core/runtime.ts";
import { stretchesOf } from "../src/courses/screening/comparing/stretches.ts";
import { rewriteAll } from "../src/insights/rewriting/rewrite.ts";
import { inlineRunner } from "../src/platform/threads/inline.ts";
import { type DisguiseName, disguiseAll } from "../src/syntax/disguise/disguise.ts";
import type { Files } from "./courses.ts";

export interface Materials {
  /** The student's own last submission. */
  readonly own: Files;
  /** That of someone who is left out of the class. */
  readonly outsider: Files;
  /** That of a classmate who is not planted on. */
  readonly classmate: Files;
  readonly language: string;
  readonly random: Random;
}

/** What the student hands in instead, or nothing where these materials do not allow it. */
export type Planting = (materials: Materials) => Promise<Files | undefined> | Files | undefined;

const context: Context = { runner: inlineRunner, progress: silent };
/** A pasted function has about ten lines or more. */
const FUNCTION_CHARACTERS: number = 300;

async function disguised(files: Files, language: string, steps: readonly DisguiseName[]): Promise<Files> {
  const texts = Object.values(files).map((source) => ({ source, language }));
  const results = await disguiseAll(texts, steps, undefined, context);
  return Object.fromEntries(Object.keys(files).map((name, index) => [name, results[index]!.source]));
}

/** `count` of the exercises that both answered, as `other` answered them. One of the student's own must be left. */
function someOf(other: Files, count: number, { own, random }: Materials): Files | undefined {
  const names = random.shuffled(Object.keys(own).filter((name) => name in other)).slice(0, count);
  if (count === 0 || names.length < count || Object.keys(own).length <= count) return undefined;
  return Object.fromEntries(names.map((name) => [name, other[name]!]));
}

function withSome({ own }: Materials, some: Files | undefined): Files | undefined {
  return some && { ...own, ...some };
}

function functionsOf(source: string): string[] {
  const lines = source.split(/(?<=\n)/);
  const sizes = lines.map(({ length }) => length);
  return stretchesOf(lines, sizes, FUNCTION_CHARACTERS).map((stretch) => lines.slice(...stretch).join(""));
}

export const plantings = {
  whole: ({ outsider }) => outsider,
  /** An odd number is rounded up or down at random. */
  half(materials) {
    const count = Math.floor(Object.keys(materials.own).length / 2 + materials.random.fraction());
    return withSome(materials, someOf(materials.outsider, count, materials));
  },
  file: (materials) => withSome(materials, someOf(materials.outsider, 1, materials)),
  function({ own, outsider, random }) {
    const name = random
      .shuffled(Object.keys(own))
      .find((each) => [own, outsider].every((files) => functionsOf(files[each] ?? "").length > 1));
    if (name === undefined) return undefined;
    const pasted = random.shuffled(functionsOf(outsider[name]!).slice(1))[0]!;
    return { ...own, [name]: functionsOf(own[name]!).toSpliced(1, 0, pasted.replace(/\n?$/, "\n")).join("") };
  },
  formatted: ({ own, language }) => disguised(own, language, ["format"]),
  formattedOutsider: ({ outsider, language }) => disguised(outsider, language, ["format"]),
  async rewritten({ own, language }) {
    const inputs = Object.values(own).map((source) => ({
      source,
      language,
      isShared: false,
      removeNames: false,
    }));
    const texts = (await rewriteAll(inputs, context)).map((result) =>
      "source" in result ? result.source : undefined,
    );
    return Object.fromEntries(
      Object.entries(own).map(([name, source], index) => [name, texts[index] ?? source]),
    );
  },
  async copy(materials) {
    const copied = someOf(materials.classmate, 1, materials);
    return withSome(materials, copied && (await disguised(copied, materials.language, ["names", "format"])));
  },
} satisfies Record<string, Planting>;
