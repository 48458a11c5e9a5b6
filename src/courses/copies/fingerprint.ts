import { hashText, mix } from "../../core/hash.ts";
import { type Detail, detailsOf } from "./details.ts";
import { normalise } from "./normalise.ts";
import { readTokens, type SourceText, type Token } from "./tokens.ts";

/** These see the code after `normalise`, so no disguise that it knows changes them. They share their positions. */
export const NORMALISED_VIEWS = ["normalisedRuns", "normalisedUses", "normalisedStatements"] as const;
/** These see the code as it was written. The first four are blind to names and layout. */
export const WRITTEN_VIEWS = ["shortRuns", "longRuns", "statementPairs", "uses", "names", "typing"] as const;
export const VIEWS = [...NORMALISED_VIEWS, ...WRITTEN_VIEWS, "details"] as const;

export type View = (typeof VIEWS)[number];

/** For each view, the hash of the feature that starts at each token, or 0 where none does. */
export type Fingerprint = Readonly<Record<View, Int32Array>>;

/** In tokens. */
export const SHORT_RUN: number = 8;
const LONG_RUN: number = 24;
const NAMED_RUN: number = 4;
const TABLE_START: number = 8;

const NAME: number = 1;
const STRING: number = 2;

interface Stream {
  /** The same for all names, and for all strings. */
  readonly shapes: Int32Array;
  readonly texts: Int32Array;
  /** How far back a name was last used, or 0. Renaming keeps this (Baker's parameterised matching). */
  readonly distances: Int32Array;
}

function streamOf(tokens: readonly Token[]): Stream {
  const { length } = tokens;
  const [shapes, texts, distances] = [new Int32Array(length), new Int32Array(length), new Int32Array(length)];
  const lastUse = new Map<number, number>();
  for (let at = 0; at < length; at++) {
    const { kind, text } = tokens[at]!;
    const hash = hashText(text);
    texts[at] = hash;
    shapes[at] = kind === "name" ? NAME : kind === "string" ? STRING : hash;
    if (kind !== "name") continue;
    distances[at] = at - (lastUse.get(hash) ?? at);
    lastUse.set(hash, at);
  }
  return { shapes, texts, distances };
}

/** With `distances`, a name that was used earlier in the same run stands for that distance. */
function runs(items: Int32Array, length: number, distances?: Int32Array): Int32Array {
  const hashes = new Int32Array(items.length);
  for (let start = 0; start + length <= items.length; start++) {
    let hash = length;
    for (let offset = 0; offset < length; offset++) {
      const distance = distances ? distances[start + offset]! : 0;
      hash = mix(hash, distance > 0 && distance <= offset ? STRING + distance : items[start + offset]!);
    }
    hashes[start] = hash;
  }
  return hashes;
}

/** The surroundings of each use of a name, with those of its last use. The code between them makes no difference. */
function uses({ shapes, distances }: Stream): Int32Array {
  const shapeAt = (at: number): number => (at >= 0 && at < shapes.length ? shapes[at]! : 0);
  const around = (hash: number, at: number): number =>
    mix(mix(mix(mix(hash, shapeAt(at - 2)), shapeAt(at - 1)), shapeAt(at + 1)), shapeAt(at + 2));
  return distances.map((distance, at) => distance && around(around(0, at - distance), at));
}

/** The shape of each statement, alone or with the one before it. */
function statementShapes({ shapes }: Stream, lengths: readonly number[], inPairs: boolean): Int32Array {
  const hashes = new Int32Array(shapes.length);
  let [start, previous] = [0, 0];
  for (const length of lengths) {
    let hash = 0;
    for (let offset = 0; offset < length; offset++) hash = mix(hash, shapes[start + offset]!);
    hashes[start] = inPairs ? mix(mix(0, previous), hash) : hash;
    start += length;
    previous = hash;
  }
  return hashes;
}

/** The tokens without braces, and how many of them each statement has. */
function withoutBraces(all: readonly Token[]): { tokens: Token[]; lengths: number[] } {
  const tokens: Token[] = [];
  const lengths: number[] = [];
  let start = 0;
  for (const token of all) {
    const isBrace = token.text === "{" || token.text === "}";
    if (!isBrace) tokens.push(token);
    if ((!isBrace && token.text !== ";") || tokens.length === start) continue;
    lengths.push(tokens.length - start);
    start = tokens.length;
  }
  return { tokens, lengths };
}

/** What a fingerprint's positions stand for. */
export interface Reading {
  readonly tokens: readonly Token[];
  readonly statements: readonly (readonly Token[])[];
  readonly details: readonly Detail[];
}

/** Keeps only the start of each list of numbers. Two people who need the primes get the same table. */
function withoutTables(tokens: readonly Token[]): Token[] {
  let run = 0;
  return tokens.filter(({ kind, text }) => {
    run = kind === "number" || text === "," ? run + 1 : 0;
    return run <= TABLE_START;
  });
}

export function read(text: SourceText): Reading {
  const { tokens: all, comments } = readTokens(text);
  const tokens = withoutTables(all);
  const { statements, unused } = normalise(tokens);
  return { tokens, statements, details: detailsOf(text.source, tokens, comments, unused) };
}

export function fingerprint(text: SourceText): Fingerprint {
  const { tokens: all, statements, details } = read(text);
  const normalised = streamOf(statements.flat());
  const { tokens, lengths } = withoutBraces(all);
  const written = streamOf(tokens);
  return {
    normalisedRuns: runs(normalised.shapes, SHORT_RUN, normalised.distances),
    normalisedUses: uses(normalised),
    normalisedStatements: statementShapes(
      normalised,
      statements.map(({ length }) => length),
      false,
    ),
    shortRuns: runs(written.shapes, SHORT_RUN, written.distances),
    longRuns: runs(written.shapes, LONG_RUN, written.distances),
    statementPairs: statementShapes(written, lengths, true),
    uses: uses(written),
    names: runs(written.texts, NAMED_RUN),
    typing: new Int32Array(tokens.map(({ typed }) => typed)),
    details: new Int32Array(details.map(({ hash }) => hash)),
  };
}
