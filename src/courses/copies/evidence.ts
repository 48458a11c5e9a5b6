// What a person needs to judge a pair of files: where they match, and the rare things that they share.

import { indicesByValue } from "../../core/lists.ts";
import { read, SHORT_RUN } from "./fingerprint.ts";
import { UNIQUE, type WeightedView, type WeightedViews } from "./rarity.ts";
import type { Passage, SharedDetail } from "./schema.ts";
import type { SourceText } from "./tokens.ts";

/** Two matches this many tokens apart, or fewer, in both files are one passage. */
const WIDEST_GAP: number = 30;
/** A lighter passage is what any two answers share. It counts in the pair's rarest runs. */
const LIGHTEST_PASSAGE: number = 3;
const MOST_PASSAGES: number = 40;
const MOST_DETAILS: number = 12;
/** Beyond the group itself, this many people may have a detail that is still called rare. */
const OTHER_HOLDERS: number = 1;
const LONGEST_DETAIL: number = 200;
const DETAIL_ORDER: readonly SharedDetail["kind"][] = [
  "comment",
  "unused",
  "number",
  "string",
  "spacing",
  "name",
];

/** A file of a task, by its position. */
export interface PlacedText extends SourceText {
  readonly file: number;
}

interface Match {
  readonly a: number;
  readonly b: number;
  readonly id: number;
}

interface Stretch {
  a: [first: number, last: number];
  b: [first: number, last: number];
  weight: number;
}

/** The positions of the features that both files have, in the order of the first. */
function matchesIn({ features }: WeightedView, first: PlacedText, second: PlacedText): Match[] {
  const positions = new Map([...features[second.file]!].map((id, at) => [id, at]));
  return [...features[first.file]!].flatMap((id, a) =>
    id > UNIQUE && positions.has(id) ? { a, b: positions.get(id)!, id } : [],
  );
}

/** Whether two files share a comment, name or the like that hardly anyone else has. */
export function sharesRareDetail({ details }: WeightedViews, first: number, second: number): boolean {
  const rare = details.features[first]!.filter(
    (id) => id > UNIQUE && details.holders[id]! <= 2 + OTHER_HOLDERS,
  );
  const others = new Set(details.features[second]);
  return rare.some((id) => others.has(id));
}

function stretchesOf(matches: readonly Match[], weights: Float32Array): Stretch[] {
  const stretches: Stretch[] = [];
  let open: Stretch[] = [];
  for (const { a, b, id } of matches) {
    open = open.filter((stretch) => a - stretch.a[1] <= WIDEST_GAP);
    const stretch = open.find(({ b: [first, last] }) => b >= first && b - last <= WIDEST_GAP);
    if (stretch) {
      [stretch.a[1], stretch.b[1]] = [a, Math.max(b, stretch.b[1])];
      stretch.weight += weights[id]!;
    } else {
      open.push({ a: [a, a], b: [b, b], weight: weights[id]! });
      stretches.push(open.at(-1)!);
    }
  }
  return stretches;
}

/** Gives the line, from 1, of a place in the text. */
function lineFinder(source: string): (at: number) => number {
  const lines = new Uint32Array(source.length + 1);
  for (let at = 0, line = 1; at <= source.length; at++) {
    lines[at] = line;
    if (source[at] === "\n") line++;
  }
  return (at) => lines[at]!;
}

export interface Evidence {
  readonly passages: Passage[];
  readonly details: SharedDetail[];
}

/** `groupSize` is the number of people in the pair's group, who may all share its details. */
export function evidenceOf(
  views: WeightedViews,
  first: PlacedText,
  second: PlacedText,
  groupSize: number,
): Evidence {
  const [a, b] = [first, second].map((text) => {
    const { statements, details } = read(text);
    const [tokens, lineAt] = [statements.flat(), lineFinder(text.source)];
    const linesOf = ([from, to]: Stretch["a"]): [number, number] => {
      // Normalising has moved some of the tokens.
      const lines = tokens.slice(from, to + SHORT_RUN).map(({ start }) => lineAt(start));
      return [lines.reduce((x, y) => Math.min(x, y)), lines.reduce((x, y) => Math.max(x, y))];
    };
    return { details, lineAt, linesOf };
  });
  const { weights } = views.normalisedRuns;
  const matches = matchesIn(views.normalisedRuns, first, second);
  const heaviest = matches.reduce((most, { id }) => Math.max(most, weights[id]!), 0);
  const passages = stretchesOf(matches, weights)
    .filter(({ weight }) => weight >= LIGHTEST_PASSAGE * heaviest)
    .sort((x, y) => y.weight - x.weight)
    .slice(0, MOST_PASSAGES)
    .sort((x, y) => x.a[0] - y.a[0])
    .map((stretch): Passage => ({ a: a!.linesOf(stretch.a), b: b!.linesOf(stretch.b) }));

  const details = matchesIn(views.details, first, second)
    .map((match): SharedDetail => {
      const { kind, start, end } = a!.details[match.a]!;
      return {
        kind,
        text: first.source.slice(start, Math.min(end, start + LONGEST_DETAIL)),
        lines: [a!.lineAt(start), b!.lineAt(b!.details[match.b]!.start)],
        people: views.details.holders[match.id]!,
      };
    })
    .filter(({ people }) => people <= groupSize + OTHER_HOLDERS)
    .sort((x, y) => x.people - y.people || DETAIL_ORDER.indexOf(x.kind) - DETAIL_ORDER.indexOf(y.kind));
  // A few of each kind tell more than twelve comments.
  const varied = [...indicesByValue(details.map(({ kind }) => kind)).values()]
    .flatMap((positions) => positions.map((at, rank) => ({ detail: details[at]!, rank })))
    .sort((x, y) => x.rank - y.rank);
  return { passages, details: varied.slice(0, MOST_DETAILS).map(({ detail }) => detail) };
}
