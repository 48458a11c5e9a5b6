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
const NAME_FORMS: readonly RegExp[] = [/^../, /^\p{Lu}/u, /.\p{Lu}/u, /_/];

function shapeOf({ kind, text }: Token): number {
  if (kind !== "name") return hashText(kind === "symbol" ? text : kind);
  return NAME_FORMS.reduce((flags, form) => 2 * flags + Number(form.test(text)), 0);
}

/** Runs of 1 to `longest` of the values. No place in the text is recorded. */
function runsOf(name: string, values: readonly number[], longest: number): FeatureFamily {
  const symbols = { count: values.length, values, starts: values, ends: values };
  return { name, extract: (_, sink) => addNgrams(symbols, longest, 0, sink) };
}

/** The distinct keys of four views: characters, tokens, their shapes, and the words of names and comments. */
function viewsOf(text: SourceText): readonly Int32Array[] {
  const { tokens, comments } = readTokens(text);
  const names = [...new Set(tokens.filter(({ kind }) => kind === "name").map((token) => token.text))];
  const written = [...names, ...comments.map(({ start, end }) => text.source.slice(start, end))].join(" ");
  const words = [...names, ...(written.match(WORD) ?? []).map((word) => word.toLowerCase())];
  const unspaced = text.source.replace(/\s+/g, " ").replace(/ ?([^\p{L}\p{N}_ ]) ?/gu, "$1");
  const families = [
    characters,
    runsOf(
      "tokens",
      tokens.map((token) => hashText(token.text)),
      3,
    ),
    runsOf("shapes", tokens.map(shapeOf), 5),
    runsOf(
      "words",
      words.map((word) => hashText(word)),
      1,
    ),
  ];
  return featuresOf(families, tokenisedCode(unspaced));
}

/** Makes unit vectors, in which a feature counts for more the fewer of the `answers` hold it. */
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

  /** For a text that is no answer to the task. */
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
    for (const view of views) {
      const values = vector.values.subarray(start, start + view.length);
      for (let at = 0; at < view.length; at++)
        values[at] = view[at]! < this.weights.length ? this.weights[view[at]!]! : this.unseenWeight;
      normalise(values, 1 / Math.sqrt(views.length));
      vector.columns.set(view, start);
      start += view.length;
    }
    return vector;
  }
}
