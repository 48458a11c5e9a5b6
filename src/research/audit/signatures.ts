import { hashText } from "../../core/hash.ts";
import { range } from "../../core/lists.ts";
import { counted, percent } from "../../core/wording.ts";
import { wordedRuns } from "../../syntax/disguise/boilerplate.ts";
import { type AuditedCorpus, exampleOf, MOST_EXAMPLES } from "./corpus.ts";
import type { AuditFinding } from "./finding-schema.ts";
import { commentLinesIn, identitiesIn, packagesIn } from "./marks.ts";
import { gatherClues, measureLeak, NOBODY, ownership, severityOf } from "./shortcut.ts";

/** A kind of text that gives an author away when nobody else uses it. */
export interface SignatureKind extends Pick<AuditFinding, "kind" | "title" | "advice"> {
  readonly noun: string;
  readonly leastFiles: number;
  hashes(text: string): number[];
  /** The part of a text that gave this hash. */
  quote(text: string, hash: number): string;
}

function marks(find: (text: string) => string[]): Pick<SignatureKind, "hashes" | "quote"> {
  return {
    hashes: (text) => find(text).map((mark) => hashText(mark)),
    quote: (text, hash) =>
      text
        .split("\n")
        .find((line) => find(line).some((mark) => hashText(mark) === hash))!
        .trim(),
  };
}

export const signatures: readonly SignatureKind[] = [
  {
    kind: "packages",
    title: "Package names that one author alone uses",
    noun: "a package name",
    leastFiles: 2,
    ...marks(packagesIn),
    advice:
      "These name a project, not a hand. Remove package lines and imports of those packages, or test on projects that were not trained on.",
  },
  {
    kind: "identities",
    title: "Names, addresses and home folders",
    noun: "a name, address or home folder",
    leastFiles: 2,
    ...marks(identitiesIn),
    advice: "Remove them before measuring, and before sharing the corpus: they identify people.",
  },
  {
    kind: "comments",
    title: "Comment lines that one author repeats",
    noun: "a comment line",
    leastFiles: 3,
    ...marks(commentLinesIn),
    advice:
      "Banners and handles are the first thing that someone hiding would drop. Also report the result with comments stripped.",
  },
  {
    kind: "templates",
    title: "Personal templates",
    noun: "a pasted run of four lines or more",
    leastFiles: 3,
    hashes: (text) => wordedRuns(text).map(({ key }) => key),
    quote(text: string, hash: number): string {
      const { start, end } = wordedRuns(text).find((run) => run.key === hash)!;
      return text.slice(start, end).trimEnd();
    },
    advice:
      "A template is fair evidence only where the questioned work would carry it too, and anyone can copy one. Also report the result with boilerplate removed.",
  },
];

export function findSignature(corpus: AuditedCorpus, signature: SignatureKind): AuditFinding[] {
  const { documents, labels } = corpus;
  const { kind, title, noun, advice } = signature;
  const clues = gatherClues(corpus, signature.leastFiles, (file) =>
    signature.hashes(documents[file]!.source),
  );
  const { owners, fileCounts } = ownership(corpus, clues);
  const commonestOf = new Map<number, number>();
  for (const [clue, owner] of owners.entries()) {
    if (owner !== NOBODY && fileCounts[clue]! > (fileCounts[commonestOf.get(owner) ?? -1] ?? 0))
      commonestOf.set(owner, clue);
  }
  if (commonestOf.size === 0) return [];
  const marked = range(documents.length).filter((file) =>
    clues.ofFile[file]!.some((clue) => owners[clue] !== NOBODY),
  );
  const examples = [...commonestOf.values()]
    .sort((a, b) => fileCounts[b]! - fileCounts[a]!)
    .slice(0, MOST_EXAMPLES)
    .map((clue) => {
      const files = marked.filter(
        (file) => labels[file] === owners[clue] && clues.ofFile[file]!.includes(clue),
      );
      return exampleOf(corpus, signature.quote(documents[files[0]!]!.source, clues.keys[clue]!), files);
    });
  const leak = measureLeak(corpus, clues);
  const summary = `${counted(marked.length, "file")} (${percent(marked.length / documents.length)}) by ${counted(commonestOf.size, "author")} hold ${noun} that no other author uses.`;
  const figures = { Files: marked.length, Authors: commonestOf.size };
  return [{ kind, severity: severityOf(leak), title, summary, figures, leak, examples, advice }];
}
