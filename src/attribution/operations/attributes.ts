import { attributeKey, type Document } from "../../core/document.ts";
import { InputError } from "../../core/errors.ts";
import { distinctSorted } from "../../core/lists.ts";
import { counted, someOf } from "../../core/wording.ts";
import type { Run } from "../../platform/operation/run.ts";
import { type Method, needsOf } from "../../style/methods/method.ts";
import { attributesIn } from "../../style/views/extraction.ts";
import type { Needs } from "../../style/views/sample.ts";

/** Returns each attribute's name as the corpus spells it, and refuses one that no file has. */
export function requireAttributes(names: readonly string[], documents: readonly Document[]): string[] {
  if (names.length === 0) return [];
  const present = distinctSorted(documents.flatMap(({ attributes = {} }) => Object.keys(attributes)));
  return names.map((name) => {
    const found = present.find((each) => attributeKey(each) === attributeKey(name));
    if (found !== undefined) return found;
    throw new InputError([
      `There is no attribute "${name}".`,
      present.length > 0
        ? `Choose from: ${present.join(", ")}.`
        : 'The corpus has none. Give records an "attributes" field, or the table more columns.',
    ]);
  });
}

/** Refuses side attributes that no file has, and says what they do to a result. */
export function checkSideAttributes(run: Run, method: Method, documents: readonly Document[]): void {
  const names = requireAttributes(attributesIn(needsOf(method).sets), documents);
  if (names.length === 0) return;
  run.warn(
    `Side attributes (${someOf(names)}) are facts about the author, not the code. They narrow the choice of authors, so scores overstate what style can tell.`,
  );
}

export function warnOfMissingAttributes(run: Run, { sets }: Needs, documents: readonly Document[]): void {
  for (const name of attributesIn(sets)) {
    const lacking = documents.filter(
      ({ attributes = {} }) =>
        !Object.keys(attributes).some((each) => attributeKey(each) === attributeKey(name)),
    );
    if (lacking.length > 0)
      run.warn(
        `The model uses the attribute "${name}", which ${counted(lacking.length, "file lacks", "files lack")}.`,
      );
  }
}
