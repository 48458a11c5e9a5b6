import { requireAttributes } from "../../../attribution/operations/attributes.ts";
import { attributeKey, type Document } from "../../../core/document.ts";
import { InputError } from "../../../core/errors.ts";
import { distinctSorted } from "../../../core/lists.ts";
import { grouped, someOf } from "../../../core/wording.ts";
import type { Measures } from "../../../insights/metrics/measure.ts";
import { measureAll } from "../../../insights/metrics/measure-all.ts";
import type { Run } from "../../../platform/operation/run.ts";
import { LONGEST_PROGRAM } from "../../pairs/pair.ts";
import type { PairCandidate } from "../../pairs/pairing.ts";
import type { BuildPairsInput } from "./build.declaration.ts";

type GroupOptions = Pick<BuildPairsInput, "regionAttribute" | "expertiseAttribute" | "targetExpertise">;

const MIDDLE_LEVELS: readonly string[] = ["intermediate", "medium"];

/** Letter case is ignored in values, as it is in names. */
function attributeOf({ attributes = {} }: Document, name: string | undefined): string | undefined {
  const value = Object.entries(attributes).find(([each]) => attributeKey(each) === name)?.[1];
  return attributeKey(value ?? "") || undefined;
}

function chosenAttribute(
  given: string | undefined,
  usual: string,
  documents: readonly Document[],
): string | undefined {
  if (given === undefined) return documents.some((each) => attributeOf(each, usual)) ? usual : undefined;
  return attributeKey(given) === "none" ? undefined : attributeKey(requireAttributes([given], documents)[0]!);
}

function chosenLevel(run: Run, given: string | undefined, levels: readonly string[]): string | undefined {
  if (given === undefined) {
    const middle = MIDDLE_LEVELS.find((level) => levels.includes(level));
    if (middle === undefined && levels.length > 0)
      run.warn(
        `No expertise is "intermediate", so anyone may supply a target. --target-expertise chooses among ${someOf(levels)}.`,
      );
    return middle;
  }
  if (levels.includes(attributeKey(given))) return attributeKey(given);
  throw new InputError([
    `--target-expertise: nobody's expertise is "${given}".`,
    levels.length > 0
      ? `Choose from: ${someOf(levels, 12)}.`
      : "Name the attribute with --expertise-attribute.",
  ]);
}

function flawIn({ task, source, language }: Document, measures: Measures | undefined): string | undefined {
  if (task === undefined)
    return 'has no task; give records a "task" field, or list the files in a table with a task column';
  if (source.length > LONGEST_PROGRAM)
    return `longer than ${grouped(LONGEST_PROGRAM)} characters, the limit for a pair`;
  if (!measures) return `could not be parsed as ${language}`;
  if (measures.approximate) return "has syntax errors";
  return measures.quality === null ? "has no code to measure" : undefined;
}

/** The programs that can be paired. The ledger is told of the rest. */
export async function solutionsAmong(
  run: Run,
  documents: readonly Document[],
  options: GroupOptions,
): Promise<{ solutions: PairCandidate[] } & Omit<GroupOptions, "expertiseAttribute">> {
  const regionAttribute = chosenAttribute(options.regionAttribute, "region", documents);
  const expertiseAttribute = chosenAttribute(options.expertiseAttribute, "expertise", documents);
  const levels = distinctSorted(documents.flatMap((each) => attributeOf(each, expertiseAttribute) ?? []));
  const targetExpertise = chosenLevel(run, options.targetExpertise, levels);
  const measures = await run.compute((context) => measureAll(documents, context), documents);
  const solutions = documents.flatMap((document, at): PairCandidate[] => {
    const flaw = flawIn(document, measures[at]);
    run.note(document, "skipped", flaw);
    if (flaw !== undefined) return [];
    const { id, task, language, source } = document;
    const [region, expertise] = [regionAttribute, expertiseAttribute].map((name) =>
      attributeOf(document, name),
    );
    return [{ id, task: task!, language, source, quality: measures[at]!.quality!, region, expertise }];
  });
  return { solutions, regionAttribute, targetExpertise };
}
