// Which of a finding's files are shown, and what stands beside each.

import { groupedBy, sum } from "../../../core/lists.ts";
import type { SubmittedFile } from "../../course.ts";
import { closestPair, nameWordsOf } from "../contrast/pairing.ts";
import type { SubtractedFile } from "../subtraction.ts";
import type { Grounds, SharedFile } from "./grounds.ts";
import { linesIn, listingOf, PROSE_LINE_WORTH } from "./listings.ts";
import { MOST_READ } from "./names-and-comments.ts";
import type { FileComparison, Rarity } from "./schema.ts";
import { shadeOf } from "./shading.ts";

const MOST_FILES: number = 4;
/** The lines of the student's own files that one finding may show. As many again may stand beside them. */
const MOST_LINES: number = 360;
/** The student's other work is there only to show their style. */
const MOST_EARLIER_LINES: number = 50;
/** Only the largest files are weighed, so that a huge submission costs no more than a large one. */
const MOST_WEIGHED: number = 20;

/** One of the student's files, chosen to be shown. */
export interface Exhibit {
  readonly file: SubtractedFile;
  /** The lines, from 0, that the finding is about, unless it is about the whole file. */
  readonly focus?: ReadonlySet<number>;
  readonly weights?: readonly number[];
  readonly copy?: SharedFile;
}

/** The strongest matches first, each against the likely writer's file where there is one. */
function copiedExhibits({ finding, files, shared = [] }: Grounds): Exhibit[] {
  const isWriter = ({ owner }: SharedFile): number => Number(owner === finding.writer);
  const ranked = shared.toSorted((a, b) => isWriter(b) - isWriter(a) || b.match.score - a.match.score);
  return [...groupedBy(ranked, ({ own }) => own.name)].flatMap(([name, [copy]]) => {
    const file = files.find((each) => each.name === name);
    return file ? { file, copy, focus: linesIn(copy!.match.passages.map(({ a }) => a)) } : [];
  });
}

/** `weigh` gives the weight of each line of a file, and the files that weigh least come first. */
export function exhibitsOf(grounds: Grounds, weigh?: (file: SubtractedFile) => number[]): Exhibit[] {
  const { finding, files } = grounds;
  if (finding.kind === "copy") return copiedExhibits(grounds).slice(0, MOST_FILES);
  const total = ({ file, weights = [] }: Exhibit): number =>
    sum(weights.filter((_, line) => !file.starterLines.has(line)));
  return files
    .toSorted((a, b) => b.facts.tokens - a.facts.tokens)
    .slice(0, MOST_WEIGHED)
    .map((file) => ({ file, focus: finding.lines && linesIn([finding.lines]), weights: weigh?.(file) }))
    .sort((a, b) => total(a) - total(b))
    .slice(0, MOST_FILES);
}

function nearestFile(file: SubmittedFile, candidates: readonly SubmittedFile[]): SubmittedFile | undefined {
  const words = nameWordsOf(file.source.slice(0, MOST_READ));
  const likeness = ({ source }: SubmittedFile): number => {
    const others = [...nameWordsOf(source.slice(0, MOST_READ))];
    return others.filter((word) => words.has(word)).length / Math.sqrt(1 + others.length);
  };
  return candidates.map((each) => ({ each, score: likeness(each) })).sort((a, b) => b.score - a.score)[0]
    ?.each;
}

export function comparisonsOf(
  exhibits: readonly Exhibit[],
  { finding, known, sample = [] }: Grounds,
  rarities: readonly Rarity[],
  hideNames: (text: string) => string,
): FileComparison[] {
  const isProse = finding.scope === "writing";
  const worth = isProse ? PROSE_LINE_WORTH : 1;
  const most = Math.floor(MOST_LINES / exhibits.length / worth);
  const unshown = new Set(known);
  return exhibits.map(({ file, focus, weights, copy }): FileComparison => {
    const cited = rarities.flatMap((rarity) => (rarity.file === file.name ? rarity.line - 1 : []));
    const plan = { most, focus, isProse, hideNames };
    if (copy) {
      const { passages, details } = copy.match;
      const theirs = linesIn(passages.map(({ b }) => b));
      const detailLines = (side: 0 | 1): number[] => details.map(({ lines }) => lines[side] - 1);
      return {
        own: listingOf(file, { ...plan, shared: focus, cited: [...cited, ...detailLines(0)] }),
        beside: listingOf(copy.other, { most, focus: theirs, shared: theirs, cited: detailLines(1) }),
        owner: copy.owner,
        details,
      };
    }
    const own = listingOf(file, { ...plan, cited, shades: weights?.map(shadeOf) });
    const counterpart = file.source.slice(0, MOST_READ);
    const answer = nearestFile(file, sample);
    if (answer) return { own, beside: listingOf(answer, { most, counterpart }) };
    if (finding.kind === "machine" || unshown.size === 0) return { own };
    const [earlier] = closestPair([...unshown], [file]);
    unshown.delete(earlier as SubtractedFile);
    return {
      own,
      beside: listingOf(earlier, { most: MOST_EARLIER_LINES / worth, counterpart, isProse, hideNames }),
    };
  });
}
