import { mix } from "../../core/hash.ts";
import { range, sum } from "../../core/lists.ts";
import type { Context, Host, Task } from "../../core/runtime.ts";
import type { Examples, Fitting, Learner, Scores } from "../learners/learner.ts";
import type { Features } from "../views/family.ts";
import { coverageOf, encode, encodeAll } from "./encoder.ts";
import { buildGallery, type Gallery, searchGallery } from "./gallery.ts";
import type { Projection, ViewEncoder } from "./projection.ts";
import { defaultSettings, type EmbeddingSettings, epochsFor } from "./settings.ts";
import { trainView } from "./training.ts";

export type EmbeddingState = { readonly encoder: ViewEncoder; readonly gallery: Gallery };

export async function trainEncoder(
  { classCount, variants = [], ...originals }: Examples,
  settings: EmbeddingSettings,
  { seed, side }: Fitting,
  { runner, progress }: Context,
): Promise<ViewEncoder> {
  const features = [...originals.features, ...variants.map((variant) => variant.features)];
  const labels = [...originals.labels, ...variants.map((variant) => variant.label)];
  const views = range(features[0]!.length).map((index) => {
    const view = features.map((document) => document[index]!);
    return { index, view, size: sum(view.map((keys) => keys.length)) };
  });
  const epochs = epochsFor(features.length, side);
  const advance = progress("Training", views.length * features.length * epochs);
  const projections: Projection[] = [];
  await Promise.all(
    // The largest first, so that the threads finish together.
    views
      .toSorted((a, b) => b.size - a.size)
      .map(async ({ index, view }) => {
        const training = { view, labels, classCount, settings, epochs, seed: mix(seed, index) };
        projections[index] = await runner.run(trainView, training, advance);
      }),
  );
  return { dimensions: settings.dimensions, bits: settings.bits, views: projections };
}

export async function withGallery(
  encoder: ViewEncoder,
  examples: Examples,
  context: Context,
): Promise<EmbeddingState> {
  const vectors = await encodeAll(encoder, examples.features, context);
  return {
    encoder,
    gallery: buildGallery(vectors, examples.labels, examples.classCount, Boolean(encoder.fusion)),
  };
}

export async function scoreByGallery(
  { encoder, gallery }: EmbeddingState,
  documents: readonly Features[],
  host: Host,
): Promise<Scores[]> {
  const vectors = await encode(encoder, documents, host);
  const scores = await searchGallery(gallery, vectors, host);
  for (const [index, { byClass }] of scores.entries()) {
    const coverage = coverageOf(encoder, vectors[index]!);
    for (let label = 0; label < byClass.length; label++) byClass[label]! /= coverage;
  }
  return scores;
}

export const searchGalleryTask: Task<{ state: EmbeddingState; documents: readonly Features[] }, Scores[]> = {
  name: "search-gallery",
  run: ({ state, documents }, host) => scoreByGallery(state, documents, host),
};

/** Learns a space in which one author's files lie together, and scores an author by their nearest file in it. */
export function embedding(changes: Partial<EmbeddingSettings> = {}): Learner<"embedding", EmbeddingState> {
  const settings = { ...defaultSettings, ...changes };
  return {
    kind: "embedding",
    name: "embedding",
    async fit(examples, fitting, context): Promise<EmbeddingState> {
      const encoder = await trainEncoder(examples, settings, fitting, context);
      return withGallery(encoder, examples, context);
    },
    score: scoreByGallery,
  };
}
