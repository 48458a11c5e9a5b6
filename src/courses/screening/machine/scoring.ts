import { choleskySolver } from "../../../core/cholesky.ts";
import { range } from "../../../core/lists.ts";
import type { Task } from "../../../core/runtime.ts";
import { quantile } from "../../../core/statistics.ts";
import { dot, largest } from "../../../core/vectors.ts";
import { products, Vectoriser } from "./features.ts";

export interface ScoringInput {
  readonly language: string;
  readonly samples: readonly string[];
  readonly students: readonly { readonly files: readonly string[] }[];
}

export interface FileScore {
  /** How like the samples it is, in standard deviations above people's answers. */
  readonly score: number;
  /** The position of the nearest sample. */
  readonly nearest: number;
}

const MOST_FITTED = 200;

export const scoreMachineTask: Task<ScoringInput, FileScore[][]> = {
  name: "score-against-samples",
  async run({ language, samples, students }): Promise<FileScore[][]> {
    const vectoriser = new Vectoriser(language);
    const own = students.flatMap(({ files }) => files.map((file) => vectoriser.vectorOf(file)));
    const fitted = [...samples.map((file) => vectoriser.vectorOf(file)), ...own.slice(0, MOST_FITTED)];
    const gram = products(fitted, fitted, vectoriser.width);
    const solve = choleskySolver(
      gram.map((row, at) => row.map((cell, other) => cell + 1 + Number(at === other))),
    );
    const weights = solve(Float64Array.from(fitted, (_, at) => Number(at < samples.length)));
    const rows = products(own, fitted, vectoriser.width);
    const scores = rows.map((row, file) => {
      const at = samples.length + file;
      const shifted = row.map((cell) => cell + 1);
      if (at >= fitted.length) return dot(shifted, weights);
      return (
        -weights[at]! / solve(Float64Array.from(range(fitted.length), (each) => Number(each === at)))[at]!
      );
    });
    const middle = quantile(scores, 0.5);
    const deviations = scores.map((score) => Math.abs(score - middle));
    const spread = 1.4826 * quantile(deviations, 0.5) || 1;
    const all = scores.map((score, file) => ({
      score: (score - middle) / spread,
      nearest: largest(rows[file]!.subarray(0, samples.length), 1)[0]!,
    }));
    return students.map(({ files }) => all.splice(0, files.length));
  },
};
