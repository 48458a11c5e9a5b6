import { sum } from "../../core/lists.ts";
import { listedLines } from "../../style/explanation/line-weights.ts";
import type { Model } from "../../style/models/model.ts";
import { wholeText } from "../../syntax/portions.ts";
import type { KnownSources } from "./known-sources.ts";
import type { VerbatimOverlap, WeighedLine } from "./schema.ts";
import { VerbatimRuns } from "./verbatim.ts";

/** Marks the lines that known files hold verbatim, and measures how much of the support lies in them. */
export function findOverlap(
  { authors, files }: Model,
  label: number,
  unmarked: readonly WeighedLine[],
  sources: KnownSources,
): { lines: WeighedLine[]; overlap: VerbatimOverlap } {
  const runs = new VerbatimRuns(
    unmarked.map(({ text }) => text),
    unmarked.map(({ prose }) => prose === true),
  );
  const candidates = new Set<number>();
  const others = new Set<number>();
  let most = { file: -1, shared: new Set<number>() };
  for (const [file, source] of sources) {
    const shared = runs.sharedWith(listedLines(wholeText(source)));
    for (const run of shared) (files.labels[file] === label ? candidates : others).add(run);
    if (shared.size > most.shared.size) most = { file, shared };
  }
  const inCandidates = runs.cover(candidates);
  const inOthers = runs.cover(others);
  const lines = unmarked.map((line, at): WeighedLine => {
    if (inOthers[at]) return { ...line, verbatim: "others" };
    return inCandidates[at] ? { ...line, verbatim: "candidate" } : line;
  });
  const support = (among: readonly WeighedLine[]): number =>
    sum(among.map(({ weight }) => Math.max(0, weight)));
  const shareOf = (kind: WeighedLine["verbatim"]): number =>
    support(lines.filter(({ verbatim }) => verbatim === kind)) / (support(lines) || 1);
  const closest =
    most.file < 0
      ? undefined
      : {
          id: files.ids[most.file]!,
          author: authors[files.labels[most.file]!]!,
          lines: runs.cover(most.shared).filter(Boolean).length,
        };
  return {
    lines,
    overlap: {
      searched: sources.size,
      candidateShare: shareOf("candidate"),
      othersShare: shareOf("others"),
      closest,
    },
  };
}
