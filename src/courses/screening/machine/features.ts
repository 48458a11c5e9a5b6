// What the comparison with samples sees of a file. Layout is left out: models' code looks formatted, so layout would
// point at tidy writers and at anyone who starts a formatter.

import { hashText, mix } from "../../../core/hash.ts";
import { KeyIndex } from "../../../core/key-index.ts";
import { normalise } from "../../../core/vectors.ts";
import { characters } from "../../../style/views/characters.ts";
import { type FeatureFamily, featuresOf } from "../../../style/views/family.ts";
import { addNgrams } from "../../../style/views/ngrams.ts";
import { tokenisedCode } from "../../../syntax/source.ts";
import { readTokens, type SourceText, type Token } from "../../copies/tokens.ts";
import type { SparseVector } from "./sparse.ts";

const WORD: RegExp = /\p{Lu}?\p{Ll}+|\p{Lu}+|\p{Lo}/gu;
/** Comments count for less, since many files have none. */
const VIEW_WEIGHTS: readonly number[] = [1, 1, 1, 1, 0.7];
const NAME_FORMS: readonly RegExp[] = [/^../, /^\p{Lu}/u, /.\p{Lu}/u, /_/];

function shapeOf({ kind, text }: Token): string {
  if (kind !== "name") return kind === "symbol" ? text : kind;
  return NAME_FORMS.map((form) => Number(form.test(text))).join("");
}

/** Runs of 1 to `longest` of the texts. No place in the file is recorded. */
function runsOf(name: string, texts: readonly string[], longest: number): FeatureFamily {
  const values = texts.map((text) => hashText(text));
  const symbols = { count: values.length, values, starts: values, ends: values };
  return { name, extract: (_, sink) => addNgrams(symbols, longest, 0, sink) };
}

function wordsIn(texts: readonly string[]): string[] {
  return texts.join(" ").match(WORD) ?? [];
}

/** The distinct keys of each view, in the order of `VIEW_WEIGHTS`. */
function viewsOf(text: SourceText): readonly Int32Array[] {
  const { tokens, comments } = readTokens(text);
  const names = [...new Set(tokens.filter(({ kind }) => kind === "name").map((token) => token.text))];
  const remarks = wordsIn(comments.map(({ start, end }) => text.source.slice(start, end)));
  const words = [...wordsIn(names), ...remarks].map((word) => word.toLowerCase());
  const unspaced = text.source.replace(/\s+/g, " ").replace(/ ?([^\p{L}\p{N}_ ]) ?/gu, "$1");
  const typed = tokens.map((token) => token.text);
  const families = [
    characters,
    runsOf("tokens", typed, 3),
    runsOf("shapes", tokens.map(shapeOf), 5),
    runsOf("words", [...names, ...words], 1),
    runsOf("comments", remarks, 2),
  ];
  return featuresOf(families, tokenisedCode(unspaced));
}

/**
 * Makes unit vectors, in which a feature counts for more the fewer of people's `answers` hold it. Samples must not be
 * among those, or what they share would count for least.
 */
export class Vectoriser {
  readonly answers: readonly SparseVector[];
  private readonly columns = new KeyIndex(1 << 16);
  private readonly weights: Float32Array;
  private readonly unseenWeight: number;
  private readonly language: string;

  constructor(answers: readonly string[], language: string) {
    this.language = language;
    const read = answers.map((source) => this.columnsOf(source));
    const holders = new Float32Array(this.columns.size);
    for (const view of read.flat()) for (const column of view) holders[column]!++;
    this.weights = holders.map((count) => Math.log((answers.length + 2) / (count + 1)));
    this.unseenWeight = Math.log(answers.length + 2);
    this.answers = read.map((views) => this.weighed(views));
  }

  /** For a text that is not among the answers. */
  vectorOf(source: string): SparseVector {
    return this.weighed(this.columnsOf(source));
  }

  private columnsOf(source: string): Int32Array[] {
    return viewsOf({ source, language: this.language }).map((keys, view) =>
      keys.map((key) => this.columns.add(mix(key, view))),
    );
  }

  private weighed(views: readonly Int32Array[]): SparseVector {
    const size = views.reduce((total, { length }) => total + length, 0);
    const vector = { columns: new Int32Array(size), values: new Float32Array(size) };
    let start = 0;
    for (const [number, view] of views.entries()) {
      const values = vector.values.subarray(start, start + view.length);
      for (let at = 0; at < view.length; at++)
        values[at] = view[at]! < this.weights.length ? this.weights[view[at]!]! : this.unseenWeight;
      normalise(values, VIEW_WEIGHTS[number]);
      vector.columns.set(view, start);
      start += view.length;
    }
    normalise(vector.values);
    return vector;
  }
}
