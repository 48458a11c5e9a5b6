import type { Host } from "../../../core/runtime.ts";
import type { HabitName } from "../../../style/habits/catalogue.ts";
import { findLanguage } from "../../../syntax/languages.ts";
import { withParse } from "../../../syntax/parser.ts";
import type { OwnFile } from "../own-work.ts";
import type { CodeElement } from "./code-element.ts";
import { excerptOf } from "./excerpt.ts";
import { habitChanges } from "./habit-changes.ts";
import { lineElements } from "./line-elements.ts";
import { closestPair, typicalOf } from "./pairing.ts";
import { questionsOn } from "./questions.ts";
import type { Contrast } from "./schema.ts";
import { treeElements } from "./tree-elements.ts";

/** Four questions are not worth parsing more. */
const LONGEST_PARSED: number = 200_000;

export async function elementsOf(
  { source, language: name }: OwnFile,
  loadWasm: Host["loadWasm"],
): Promise<CodeElement[]> {
  const language = findLanguage(name);
  const parsed =
    language && source.length <= LONGEST_PARSED
      ? await withParse(
          source,
          language,
          loadWasm,
          (parse) => parse && treeElements(source, parse.tree(), language),
        )
      : undefined;
  return parsed ?? lineElements(source.split("\n"));
}

/** What differs between a student's earlier and screened files, both in one language, for a person to read. */
export async function contrastOf(
  earlier: readonly OwnFile[],
  screened: readonly OwnFile[],
  loadWasm: Host["loadWasm"],
): Promise<Contrast> {
  const habits = habitChanges(earlier, screened);
  const names = habits.map(({ name }) => name as HabitName);
  const [before, now] = closestPair(typicalOf(earlier, names), typicalOf(screened, names));
  const shown = excerptOf(now, before.source);
  return {
    habits,
    earlier: excerptOf(before, shown.lines.map(({ text }) => text).join("\n")),
    screened: shown,
    questions: questionsOn(
      now,
      new Set(shown.lines.map((_, at) => shown.firstLine - 1 + at)),
      await elementsOf(now, loadWasm),
      earlier,
    ),
  };
}
