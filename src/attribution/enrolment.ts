import { pick, range } from "../core/lists.ts";
import type { Context } from "../core/runtime.ts";
import { editMatcher } from "../research/learners/networks/matcher/gallery.ts";
import { encodeAll } from "../style/embedding/encoder.ts";
import { editGallery } from "../style/embedding/gallery.ts";
import type { Classifier } from "../style/models/classifier.ts";
import { embeddingOf, requireEnrolling } from "../style/models/embedding-of.ts";
import { describeFiles, editFiles } from "../style/models/known-files.ts";
import type { KnownWork } from "../style/models/known-work.ts";
import { embedAll, matcherOf } from "../style/models/matcher-of.ts";
import type { Model, Supplement } from "../style/models/model.ts";
import { runVectors } from "../style/models/runs/voter.ts";
import type { FittedRecipe } from "../style/recipes/scoring.ts";

/** New works, and where they lie: by their text, and in the model's supplement if it has one. */
interface Additions {
  readonly works: readonly KnownWork[];
  readonly vectors: readonly Float32Array[];
  readonly inSupplement: readonly Float32Array[];
}

type Edit = readonly [kept: readonly number[], added: readonly Float32Array[], labels: readonly number[]];

function editRecipe(recipe: FittedRecipe, edit: Edit): FittedRecipe {
  const state = editMatcher(matcherOf({ recipe })!, ...edit);
  return { ...recipe, estimator: { ...recipe.estimator, state } };
}

function editClassifier(classifier: Classifier, edit: Edit): Classifier {
  requireEnrolling(classifier);
  if (classifier.recipe) return { ...classifier, recipe: editRecipe(classifier.recipe, edit) };
  const { encoder, gallery } = embeddingOf(classifier);
  return {
    ...classifier,
    state: { encoder, gallery: editGallery(gallery, ...edit, Boolean(encoder.fusion)) },
  };
}

function editSupplement<S extends Supplement>(supplement: S, edit: Edit): S {
  const { recipe, runVoter } = supplement.changes;
  const changes = runVoter
    ? { runVoter: { ...runVoter, gallery: editGallery(runVoter.gallery, ...edit) } }
    : { recipe: editRecipe(recipe!, edit) };
  return { ...supplement, changes };
}

function edit(model: Model, kept: readonly number[], { works, vectors, inSupplement }: Additions): Model {
  const owners = [
    ...pick(model.authors, pick(model.files.labels, kept)),
    ...works.map((work) => work.author),
  ];
  const authors = [...new Set(owners)];
  const labelOf = new Map(authors.map((author, label) => [author, label]));
  const labels = owners.map((author) => labelOf.get(author)!);
  const added = describeFiles(works, [], false, model.files.habitNames);
  return {
    ...model,
    authors,
    files: editFiles(model.files, kept, added, labels),
    classifier: editClassifier(model.classifier, [kept, vectors, labels]),
    ...(model.runs && { runs: editSupplement(model.runs, [kept, inSupplement, labels]) }),
    ...(model.encoded && { encoded: editSupplement(model.encoded, [kept, inSupplement, labels]) }),
  };
}

/**
 * The weights stay as they are: the new files are only placed in the space that they define. They were read for
 * the model `supplemented`.
 */
export async function withEnrolled(
  model: Model,
  works: readonly KnownWork[],
  context: Context,
): Promise<Model> {
  const { classifier, runs, encoded } = model;
  const [features, readings] = [works.map((work) => work.features), works.map((work) => work.readings)];
  const vectors = classifier.recipe
    ? await embedAll(classifier.recipe, readings, context)
    : await encodeAll(embeddingOf(classifier).encoder, features, context);
  const { recipe, runVoter } = (runs ?? encoded)?.changes ?? {};
  const inSupplement = recipe
    ? await embedAll(recipe, readings, context)
    : runVoter && runVectors(runVoter, readings);
  return edit(model, range(model.files.ids.length), { works, vectors, inSupplement: inSupplement ?? [] });
}

/** Removes the authors' names and all that is kept about each of their files. The weights stay as they are. */
export function withForgotten(model: Model, authors: ReadonlySet<string>): Model {
  const { labels } = model.files;
  const kept = range(labels.length).filter((file) => !authors.has(model.authors[labels[file]!]!));
  return edit(model, kept, { works: [], vectors: [], inSupplement: [] });
}
