import type { Measures } from "../metrics/measure.ts";
import { improves } from "./improvement.ts";
import { bleu, codeWords } from "./overlap.ts";

export interface Version {
  readonly source: string;
  readonly measures: Measures;
}

/** An answer with at least this BLEU against the example may be the example with a few words changed. */
const COPY_FROM = 0.8;
/** Comments go with the code that they describe, so some may be lost. */
const COMMENTS_KEPT = 0.5;

function isCopy(answer: string, own: string, example: string): boolean {
  const output = codeWords(answer);
  const likeness = (text: string): number => bleu([{ output, target: codeWords(text) }]);
  return likeness(example) >= Math.max(COPY_FROM, likeness(own));
}

/** What is wrong with a model's answer that shows without running it. `own` is what the model was given. */
export function problemWithAnswer(
  { source, measures }: Partial<Version> & Pick<Version, "source">,
  own: Version,
  example: string | undefined,
): string | undefined {
  if (!measures || measures.approximate) return "its answer does not parse";
  if (!improves(own.measures, measures))
    return "its answer does not improve the metrics, layout and comments aside";
  if (measures.commentLines < COMMENTS_KEPT * own.measures.commentLines)
    return "its answer drops most of the comments";
  if (example !== undefined && isCopy(source, own.source, example))
    return "its answer copies the example, which is someone else's work";
  return undefined;
}
