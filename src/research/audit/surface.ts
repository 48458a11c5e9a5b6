import type { AuthoredDocument } from "../../core/document.ts";
import { mean, range } from "../../core/lists.ts";
import { quantile } from "../../core/statistics.ts";
import { grouped, percent } from "../../core/wording.ts";
import { isDetectionCorpus, SIDES, sideOf } from "../../style/detection/detector.ts";
import { type AuditedCorpus, exampleOf } from "./corpus.ts";
import type { AuditFinding } from "./finding-schema.ts";
import { severityOfShare } from "./shortcut.ts";

/** A trait that tells how a file was collected, more than who wrote it. */
interface Trait extends Pick<AuditFinding, "kind" | "title" | "advice"> {
  readonly measure: (document: AuthoredDocument, corpus: AuditedCorpus) => number;
  /** One side's values, in words. */
  readonly describe: (values: readonly number[]) => string;
}

const NEUTRALISE: string =
  "detect is blind to this, but plain evaluate is not. Report evaluate --method detector-neutral beside it.";

function mark(kind: Trait["kind"], title: string, words: string, pattern: RegExp): Trait {
  return {
    kind,
    title,
    advice: NEUTRALISE,
    measure: ({ source }) => Number(pattern.test(source)),
    describe: (values) => `${percent(mean(values))} ${words}`,
  };
}

const traits: readonly Trait[] = [
  mark("tabs", "Tabs", "have a tab", /\t/),
  mark("trailing-spaces", "Trailing spaces", "have a line that ends in a space", /[ \t]$/m),
  mark("final-newline", "The final line ending", "end with a line break", /\n$/),
  {
    kind: "line-endings",
    title: "Line endings",
    advice:
      "ductus removes them as it reads, so its figures are safe. Other tools' are not, and the two sides were likely collected in different ways.",
    measure: (document, { savedWithCr }) => Number(savedWithCr?.has(document) ?? false),
    describe: (values) => `${percent(mean(values))} have a carriage return`,
  },
  {
    kind: "length",
    title: "Length",
    advice:
      "train balances lengths for detect, but evaluate does not. Collect files of like length on both sides.",
    measure: ({ source }) => source.length,
    describe: (values) => `the median has ${grouped(Math.round(quantile(values, 0.5)))} characters`,
  },
];

/** The cut that sorts the most of `files` rightly, with either side above it. */
function bestCut(
  values: readonly number[],
  sides: readonly number[],
  files: readonly number[],
): (value: number) => number {
  const sorted = files.toSorted((a, b) => values[a]! - values[b]!);
  // The files sorted rightly with machines above the cut, minus those sorted rightly with people above it.
  let lead = sorted.reduce((total, file) => total + 2 * sides[file]! - 1, 0);
  let best = { lead, cut: Number.NEGATIVE_INFINITY };
  for (const [place, file] of sorted.entries()) {
    lead -= 2 * (2 * sides[file]! - 1);
    const next = values[sorted[place + 1] ?? file]!;
    if (next > values[file]! && Math.abs(lead) > Math.abs(best.lead))
      best = { lead, cut: (values[file]! + next) / 2 };
  }
  return (value) => Number(value > best.cut === best.lead > 0);
}

function findTrait(corpus: AuditedCorpus, sides: readonly number[], trait: Trait): AuditFinding[] {
  const { kind, title, advice, measure, describe } = trait;
  const values = corpus.documents.map((document) => measure(document, corpus));
  const hits = corpus.folds.flatMap(({ train, test }) => {
    const guess = bestCut(values, sides, train);
    return test.map((file) => guess(values[file]!) === sides[file]);
  });
  const machines = mean(corpus.folds.flatMap(({ test }) => test.map((file) => sides[file]!)));
  const [tested, right] = [hits.length, hits.filter(Boolean).length];
  const [accuracy, chance] = [right / tested, Math.max(machines, 1 - machines)];
  if (accuracy <= chance + 2 * Math.sqrt((chance * (1 - chance)) / tested)) return [];
  const bySide = SIDES.map((name, side) => {
    const files = range(sides.length).filter((file) => sides[file] === side);
    return { name, files, words: describe(files.map((file) => values[file]!)) };
  });
  return [
    {
      kind,
      severity: severityOfShare(accuracy - chance),
      title,
      summary: bySide.map(({ name, words }) => `Of the ${name} files, ${words}.`).join(" "),
      figures: { "Human files": bySide[0]!.files.length, "Machine files": bySide[1]!.files.length },
      leak: { tested, answered: tested, right, accuracy, chance },
      examples: bySide.map(({ files, words }) => exampleOf(corpus, words, files)),
      advice,
    },
  ];
}

/** Between people these traits are style. Between people and machines, they mostly tell where a file came from. */
export function findSurfaceTraits(corpus: AuditedCorpus): AuditFinding[] {
  if (!isDetectionCorpus(corpus.documents)) return [];
  const sides = corpus.documents.map(({ author }) => sideOf(author));
  return traits.flatMap((trait) => findTrait(corpus, sides, trait));
}
