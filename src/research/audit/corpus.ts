import type { AuthoredDocument, Document } from "../../core/document.ts";
import { distinctSorted, pick } from "../../core/lists.ts";
import type { Fold } from "../../style/splits/split.ts";
import type { AuditExample } from "./finding-schema.ts";

/** A corpus, and how it is to be tested. */
export interface AuditedCorpus {
  readonly documents: readonly AuthoredDocument[];
  /** Each document's author, as a number. */
  readonly labels: Int32Array;
  /** These test only files whose author has a training file. */
  readonly folds: readonly Fold[];
  /** The accuracy of guessing among the authors that are trained on. */
  readonly chance: number;
  readonly savedWithCr?: ReadonlySet<Document>;
}

export const MOST_EXAMPLES: number = 5;
const MOST_NAMED: number = 3;
const LONGEST_TEXT: number = 300;

export function auditedCorpus(documents: readonly AuthoredDocument[], folds: readonly Fold[]): AuditedCorpus {
  const labelOf = new Map(
    distinctSorted(documents.map(({ author }) => author)).map((name, at) => [name, at]),
  );
  const labels = Int32Array.from(documents, ({ author }) => labelOf.get(author)!);
  const trained = new Set<number>();
  const answerable = folds.map(({ train, test }) => {
    const known = new Set(pick(labels, train));
    for (const label of known) trained.add(label);
    return { train, test: test.filter((file) => known.has(labels[file]!)) };
  });
  return { documents, labels, folds: answerable, chance: 1 / Math.max(trained.size, 1) };
}

export function exampleOf(
  { documents }: AuditedCorpus,
  text: string,
  files: readonly number[],
): AuditExample {
  const authors = distinctSorted(files.map((file) => documents[file]!.author));
  return {
    text: text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text,
    authors: authors.slice(0, MOST_NAMED),
    authorCount: authors.length,
    ids: files.slice(0, MOST_NAMED).map((file) => documents[file]!.id),
    fileCount: files.length,
  };
}
