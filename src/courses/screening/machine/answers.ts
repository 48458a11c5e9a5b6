// Answers from outside the class must lose their starter code as the class's do, or they would not score alike.

import { hashText } from "../../../core/hash.ts";
import { groupedBy } from "../../../core/lists.ts";
import { FEWEST_TOKENS } from "../../../style/calibration/calibration.ts";
import { findLanguage } from "../../../syntax/languages.ts";
import { readTokens } from "../../copies/tokens.ts";
import type { SubmittedFile } from "../../course.ts";
import { withoutLines } from "../../starter/lines.ts";
import { signatureLines } from "../../starter/signature.ts";
import { UNSTATED } from "./replies.ts";

export type AnswerFile = SubmittedFile;

/** One answer to an assignment from outside the class: a chat model's sample, or a person's from an archive. */
export interface Answer {
  readonly name: string;
  readonly files: readonly AnswerFile[];
}

/** A file of an answer, as it is compared. */
export interface ComparedAnswerFile extends AnswerFile {
  /** The name of the answer that it belongs to. */
  readonly answer: string;
  /** The lines of `source` that are starter code, counted from 0. */
  readonly starterLines: ReadonlySet<number>;
  readonly ownSource: string;
}

/** C and C++, for one, are often taken for each other in a chat. */
function familyOf(language: string): string {
  return findLanguage(language)?.superset?.of ?? language;
}

/** The files that can be set beside work in `language`. `skip` hears why each of the others cannot. */
export function comparableFiles(
  answers: readonly Answer[],
  language: string,
  starterLinesOf: (source: string) => Set<number>,
  skip: (file: AnswerFile, reason: string) => void,
): ComparedAnswerFile[] {
  const seen = new Set<string>();
  const compared = (answer: string, file: AnswerFile): ComparedAnswerFile | string => {
    if (file.language !== UNSTATED && familyOf(file.language) !== familyOf(language))
      return `in ${file.language}, and the class writes ${language}`;
    const starterLines = starterLinesOf(file.source);
    const ownSource = withoutLines(file.source, new Set([...starterLines, ...signatureLines(file.source)]));
    const { tokens } = readTokens({ source: ownSource, language });
    if (tokens.length < FEWEST_TOKENS)
      return starterLines.size > 0 ? "nearly all starter code" : "too short to compare";
    const text = ownSource.replace(/\s+/g, "");
    if (seen.has(text)) return "the same as another answer";
    seen.add(text);
    return { ...file, language, answer, starterLines, ownSource };
  };
  // The blocks of one pasted reply share its id, and the reply is skipped only if they all are.
  const usable = answers.flatMap(({ name, files }) =>
    [...groupedBy(files, ({ id }) => id).values()].flatMap((blocks) => {
      const outcomes = blocks.map((block) => compared(name, block));
      const kept = outcomes.filter((outcome) => typeof outcome !== "string");
      if (kept.length === 0) skip(blocks[0]!, outcomes[0] as string);
      return kept;
    }),
  );
  return usable.sort((a, b) => hashText(a.ownSource) - hashText(b.ownSource));
}
