import type { AuthoredDocument } from "../../src/core/document.ts";
import { indicesByValue, mean, pick, range } from "../../src/core/lists.ts";
import { denseRow, fromRows, joinColumns, type Matrix, pickRows } from "../../src/core/matrix.ts";
import { type Context, inTurn } from "../../src/core/runtime.ts";
import { dot, largest, normalise } from "../../src/core/vectors.ts";
import { loadWasm } from "../../src/platform/threads/host.ts";
import { estimatorNamed } from "../../src/research/learners/estimators.ts";
import { prepareWork } from "../../src/research/recipes/fitting.ts";
import { featureSet } from "../../src/research/recipes/parts.ts";
import { featureSetsOf, type Group, type Recipe } from "../../src/style/methods/recipe.ts";
import { toKnownWork } from "../../src/style/models/known-work.ts";
import { splitNamed } from "../../src/style/splits/splits.ts";
import { extractAll } from "../../src/style/views/extraction.ts";

/** Each file's mean cosine to the other files of its true author, which no anonymous file could be given. */
function likenessToOwn(words: Matrix, labels: Int32Array): Matrix {
  const vectors = range(words.rows).map((row) => denseRow(words, row));
  for (const vector of vectors) normalise(vector);
  const filesOf = indicesByValue(labels);
  const others = (row: number): number[] => filesOf.get(labels[row]!)!.filter((other) => other !== row);
  return fromRows(
    vectors.map((vector, row) => [mean(others(row).map((other) => dot(vector, vectors[other]!)))]),
  );
}

/** Bayrami's protocol: every column is made from the whole corpus before the folds are cut. */
export async function leakyAccuracy(
  recipe: Recipe,
  documents: readonly AuthoredDocument[],
  repeats: number,
  context: Context,
): Promise<number> {
  const prepared = async (group: Group) => {
    const samples = await extractAll({ families: [], sets: featureSetsOf(group), texts: documents }, context);
    const works = toKnownWork(documents, samples);
    return { works, ...(await prepareWork(group, works, 1, context)) };
  };
  const words = await prepared({ name: "words", features: [featureSet("token-ngrams", { lengths: [1] })] });
  const rest = await prepared({
    ...recipe,
    features: recipe.features.filter(({ name }) => name !== "similarity"),
  });
  const { works, labels, classCount } = rest;
  const matrix = joinColumns([rest.matrix, likenessToOwn(words.matrix, labels)]);
  const estimator = estimatorNamed(recipe.learner.name);
  const folds = range(repeats).flatMap((repeat) =>
    splitNamed("k-fold").folds(works, { folds: 10, seed: repeat + 1 }),
  );
  const outcomes = await inTurn(folds, context.runner, async ({ train, test }) => {
    const data = {
      matrix: pickRows(matrix, train),
      labels: Int32Array.from(pick(labels, train)),
      classCount,
    };
    const state = await estimator.fit(data, recipe.learner.settings, 1, context);
    const rows = await estimator.predict(state, pickRows(matrix, test), { loadWasm, advance: () => {} });
    return rows.map((row, index) => Number(largest(row, 1)[0] === labels[test[index]!]));
  });
  return mean(outcomes.flat());
}
