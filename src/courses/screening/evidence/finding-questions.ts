import type { Host } from "../../../core/runtime.ts";
import { elementsOf } from "../contrast/contrast.ts";
import { questionAbout, quotedCode, withQuotesChanged } from "../contrast/question-text.ts";
import { questionsOn } from "../contrast/questions.ts";
import type { Question } from "../contrast/schema.ts";
import type { OwnFile } from "../own-work.ts";
import type { Exhibit } from "./comparisons.ts";
import type { FileListing, Rarity } from "./schema.ts";

const MOST_ON_RARITIES: number = 2;
const MOST_QUESTIONS: number = 5;

function aboutRarity({ kind, name, file, line }: Rarity, exhibits: readonly Exhibit[]): Question {
  if (kind === "call") return { file, line, question: questionAbout({ kind, name, line }) };
  const { source } = exhibits.find((exhibit) => exhibit.file.name === file)!.file;
  const code = quotedCode(source.split("\n")[line - 1]!);
  const question =
    kind === "library"
      ? `Which part of the program needs ${code}, and where did you come across it?`
      : `Talk through ${code}. How could you write it without ${name}?`;
  return { file, line, question };
}

export interface QuestionInput {
  readonly exhibits: readonly Exhibit[];
  /** What is shown of the first exhibit. */
  readonly listing: FileListing;
  readonly rarities: readonly Rarity[];
  readonly known: readonly OwnFile[];
  readonly hideNames: (text: string) => string;
}

/** First on what is rare, and then on the lines of the first file that the finding is about. */
export async function findingQuestions(
  { exhibits, listing, rarities, known, hideNames }: QuestionInput,
  loadWasm: Host["loadWasm"],
): Promise<Question[]> {
  const { file, focus } = exhibits[0]!;
  const shown = listing.lines.map(({ number }) => number - 1).filter((line) => focus?.has(line) ?? true);
  const questions = [
    ...rarities.slice(0, MOST_ON_RARITIES).map((rarity) => aboutRarity(rarity, exhibits)),
    ...questionsOn(file, new Set(shown), await elementsOf(file, loadWasm), known),
  ];
  const isRepeat = (one: Question, other: Question): boolean =>
    one.question === other.question || (one.file === other.file && one.line === other.line);
  return questions
    .filter((one, at) => !questions.slice(0, at).some((other) => isRepeat(one, other)))
    .slice(0, MOST_QUESTIONS)
    .map((one) => ({ ...one, question: withQuotesChanged(one.question, hideNames) }));
}
