// Screening and clustering compare files without a trained model. Both turn each file into the vector made here, and
// then subtract what the file has in common with other solutions of its task.

import { KeyIndex } from "../../core/key-index.ts";
import { range } from "../../core/lists.ts";
import { addHashed, normalise } from "../../core/vectors.ts";
import type { SourceText } from "../../syntax/source.ts";
import type { Features } from "../views/family.ts";
import { LayoutCounts, layoutOf } from "./layout.ts";

/** Features are hashed into signed cells. The error in a product is about 1 ÷ √width. */
export interface VectorSize {
  readonly views: number;
  readonly viewWidth: number;
  readonly layoutWidth: number;
}

/** How much a feature of one view counts for when it is present. */
export type FeatureWeight = (key: number) => number;

/** Weighs each feature by its inverse document frequency in `view`, which holds each file's keys. */
export function weighByRarity(view: readonly Int32Array[]): FeatureWeight {
  const index = new KeyIndex(1 << 16);
  const files: number[] = [];
  for (const keys of view) {
    for (const key of keys) {
      const number = index.add(key);
      files[number] = (files[number] ?? 0) + 1;
    }
  }
  const weights = Float32Array.from(files, (count) => Math.log((view.length + 1) / (count + 0.5)));
  return (key) => weights[index.find(key)]!;
}

/** Makes vectors for one batch of texts: a block for each view, then one for how the layout departs from the batch's. */
export class StyleVectoriser {
  readonly width: number;
  private readonly size: VectorSize;
  private readonly weights: readonly FeatureWeight[];
  private readonly layouts: LayoutCounts = new LayoutCounts();

  /** Without `weights`, all features count the same. */
  constructor(texts: readonly SourceText[], size: VectorSize, weights: readonly FeatureWeight[] = []) {
    this.size = size;
    this.weights = weights;
    this.width = size.views * size.viewWidth + size.layoutWidth;
    // Each layout is worked out again later, since all of them would not fit in memory.
    for (const text of texts) this.layouts.add(layoutOf(text));
  }

  /** How often two of the texts lay out the same situation differently. */
  layoutDisagreement(): number {
    return this.layouts.disagreement();
  }

  /** The blocks share the vector's memory. */
  blocksOf(vector: Float32Array): { views: Float32Array[]; layout: Float32Array } {
    const { views, viewWidth } = this.size;
    return {
      views: range(views).map((view) => vector.subarray(view * viewWidth, (view + 1) * viewWidth)),
      layout: vector.subarray(views * viewWidth, this.width),
    };
  }

  /** Fills a vector of zeros, giving each block a length of 1. The text must be one of the batch. */
  fill(vector: Float32Array, text: SourceText, features: Features): void {
    const { views, layout } = this.blocksOf(vector);
    for (const [view, cells] of views.entries()) {
      const weightOf = this.weights[view];
      for (const key of features[view]!) addHashed(cells, key, weightOf ? weightOf(key) : 1);
    }
    this.layouts.departures(layoutOf(text), (key, value) => addHashed(layout, key, value));
    for (const block of [...views, layout]) normalise(block);
  }
}
