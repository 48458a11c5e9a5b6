/** The sizes of a BERT's layers. `width` and `inner` are multiples of 4. */
export type Shape = {
  readonly width: number;
  /** Of the feed-forward part. */
  readonly inner: number;
  readonly heads: number;
  /** Added to the variance in layer normalisation. */
  readonly epsilon: number;
};

/** A linear map has a row of `weights` for each output. A normalisation has one weight for each. */
export interface Affine {
  readonly weights: Float32Array;
  readonly biases: Float32Array;
}

export const PARTS = [
  "query",
  "key",
  "value",
  "merge",
  "mergeNorm",
  "expand",
  "contract",
  "contractNorm",
] as const;

export type PartName = (typeof PARTS)[number];
export type LayerParts = Readonly<Record<PartName, Affine>>;

function sizesOf({ width, inner }: Shape, part: PartName): [outputs: number, inputs: number] {
  if (part.endsWith("Norm")) return [width, 1];
  return [part === "expand" ? inner : width, part === "contract" ? inner : width];
}

export function layerSize(shape: Shape): number {
  return PARTS.map((part) => sizesOf(shape, part)).reduce(
    (size, [outputs, inputs]) => size + outputs * (inputs + 1),
    0,
  );
}

/** Layers lie one after another in one array, as do their gradients, so that one step of Adam moves them all. */
export function partsOf(shape: Shape, cells: Float32Array, layer: number): LayerParts {
  let end = layer * layerSize(shape);
  const take = (count: number): Float32Array => {
    end += count;
    return cells.subarray(end - count, end);
  };
  const entries = PARTS.map((part) => {
    const [outputs, inputs] = sizesOf(shape, part);
    return [part, { weights: take(outputs * inputs), biases: take(outputs) }];
  });
  return Object.fromEntries(entries);
}
