// What is usual in a class. Each part is worked out once, and only if a finding needs it.

import { compareText, countsOf } from "../../../core/lists.ts";
import { Names } from "../../anonymity/names.ts";
import { IDENTIFIER } from "../../anonymity/words.ts";
import type { SourceText } from "../../copies/tokens.ts";
import type { Student, SubmittedFile } from "../../course.ts";
import type { SubtractedFile } from "../subtraction.ts";
import { bareCode } from "./bare-code.ts";
import { MOST_READ, type Wording, wordingOf } from "./names-and-comments.ts";
import { countUsers } from "./rarities.ts";
import { type ChoiceCounts, countChoices } from "./shading.ts";

/** Habits are counted in this many files of a language, however large the class. */
const MOST_SAMPLED: number = 300;
/** An identifier is common if this share of the sampled files have it, and at least this many. */
const COMMON_SHARE: number = 0.05;
const FEWEST_COMMON: number = 8;

export interface UsualStyle {
  readonly files: readonly SubtractedFile[];
  readonly choices: ChoiceCounts;
  readonly wording: readonly Wording[];
  readonly identifiers: ReadonlySet<string>;
}

export function ownText({ ownSource, language }: SubtractedFile): SourceText {
  return { source: ownSource.slice(0, MOST_READ), language };
}

/** Taking files in the order of their hashes is a fair sample that no name or path can sway. */
export function sampleOf(files: readonly SubtractedFile[], most: number): SubtractedFile[] {
  return files.toSorted((a, b) => compareText(a.facts.digest, b.facts.digest)).slice(0, most);
}

export class ClassBackground {
  readonly names: Names;
  readonly classmates: number;
  private readonly classFiles: ReadonlyMap<string, readonly SubtractedFile[]>;
  private readonly submissions: Map<SubmittedFile, readonly SubtractedFile[]> = new Map();
  private readonly styles: Map<string, UsualStyle> = new Map();
  private counted: Map<string, number> | undefined;

  constructor(classFiles: ReadonlyMap<string, readonly SubtractedFile[]>, students: readonly Student[]) {
    this.classFiles = classFiles;
    this.names = new Names(students);
    this.classmates = Math.max(0, [...classFiles.values()].filter(({ length }) => length > 0).length - 1);
    for (const files of classFiles.values())
      for (const { submitted } of files) this.submissions.set(submitted, files);
  }

  /** Counted over the whole class, since "no classmate uses it" must be true. */
  get users(): ReadonlyMap<string, number> {
    this.counted ??= countUsers(this.classFiles.values());
    return this.counted;
  }

  /** The files that were handed in together with this one, itself included. */
  handedInWith(file: SubtractedFile): readonly SubtractedFile[] {
    return (
      this.submissions.get(file.submitted)?.filter(({ assignment }) => assignment === file.assignment) ?? [
        file,
      ]
    );
  }

  usualIn(language: string): UsualStyle {
    if (!this.styles.has(language)) {
      const all = [...this.classFiles.values()].flat().filter((file) => file.language === language);
      const files = sampleOf(all, MOST_SAMPLED);
      const texts = files.map(ownText);
      const holders = countsOf(texts.flatMap((text) => [...new Set(bareCode(text).match(IDENTIFIER))]));
      const fewest = Math.max(FEWEST_COMMON, COMMON_SHARE * files.length);
      this.styles.set(language, {
        files,
        choices: countChoices(texts),
        wording: files.map(wordingOf),
        identifiers: new Set([...holders].flatMap(([name, count]) => (count >= fewest ? name : []))),
      });
    }
    return this.styles.get(language)!;
  }
}
