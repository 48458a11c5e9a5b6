import type { AuthoredDocument, Document } from "../../../core/document.ts";
import { distinctSorted, groupedBy } from "../../../core/lists.ts";
import { hit } from "../closed-set.ts";
import { tallyByAuthor } from "../intervals.ts";
import { filesIn, scorePart, type TestOutcome } from "../outcomes.ts";
import type { Breakdowns } from "./schema.ts";

const MOST_VALUES_UNASKED = 20;
const WELL_RECOGNISED = 0.8;

/** All that a document can be grouped by. */
export function groupingLabels({ attributes, task, language }: Document): Readonly<Record<string, string>> {
  return { ...attributes, ...(task === undefined ? {} : { task }), language };
}

function labelOf(document: Document, attribute: string): string | undefined {
  const labels = groupingLabels(document);
  return (Object.hasOwn(labels, attribute) && labels[attribute]) || undefined;
}

/**
 * Leaves out an attribute whose every value is one author's, such as an address, since it describes people and not
 * groups.
 */
export function attributesWorthShowing(documents: readonly AuthoredDocument[]): string[] {
  return distinctSorted(documents.flatMap((each) => Object.keys(groupingLabels(each)))).filter(
    (attribute) => {
      const authorOf = new Map<string, string>();
      let isShared = false;
      for (const document of documents) {
        const value = labelOf(document, attribute);
        if (value === undefined) continue;
        isShared ||= (authorOf.get(value) ?? document.author) !== document.author;
        if (authorOf.set(value, document.author).size > MOST_VALUES_UNASKED) return false;
      }
      return isShared && authorOf.size >= 2;
    },
  );
}

export function perAttribute(
  outcomes: readonly TestOutcome[],
  attribute: string,
  seed: number,
): Breakdowns["perAttribute"][number] {
  const members = groupedBy(outcomes, ({ work }) => labelOf(work, attribute));
  // Groups are sorted by value, since sorting by accuracy would rank them. `undefined` sorts last.
  const groups = [...members.keys()].sort().map((value) => {
    const own = members.get(value)!;
    const authors = tallyByAuthor(own, hit);
    const above80 = authors.filter(({ part, whole }) => part / whole > WELL_RECOGNISED).length;
    return {
      value,
      files: filesIn(own),
      authors: authors.length,
      ...scorePart(own, seed),
      above80,
      notAbove80: authors.length - above80,
    };
  });
  return { attribute, groups };
}
