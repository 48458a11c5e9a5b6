import { range, sum } from "../../../core/lists.ts";
import type { Host } from "../../../core/runtime.ts";
import { openWorkspace } from "../../../style/learners/workspace.ts";
import { ADAM_MOMENTS } from "../networks/adam.ts";
import { Algebra } from "./algebra.ts";
import { attend, attendBack, type Projections, paddedRow } from "./attention.ts";
import { layerNorm, layerNormBack, type NormTrace } from "./layer-norm.ts";
import { type LayerParts, layerSize, partsOf, type Shape } from "./shape.ts";

/** The most that goes through at once. */
export type Capacity = { readonly chunks: number; readonly window: number };

/** All that one layer computed. */
interface Trace extends Projections {
  readonly shares: Float32Array;
  readonly attended: Float32Array;
  readonly mergeNorm: NormTrace;
  readonly hidden: Float32Array;
  readonly slopes: Float32Array;
  readonly contractNorm: NormTrace;
  readonly output: Float32Array;
}

const PROJECTED = ["query", "key", "value"] as const;

function layOut(
  shape: Shape,
  layers: number,
  { chunks, window }: Capacity,
  learns: boolean,
  take: (count: number) => Float32Array,
) {
  const { width, inner, heads } = shape;
  const [rows, square, widest] = [
    chunks * window,
    window * paddedRow(window),
    Math.max(width, inner, window),
  ];
  const states = (): Float32Array => take(rows * width);
  const projections = (): Projections => ({
    query: states(),
    key: states(),
    value: states(),
    mixed: states(),
  });
  const norm = (): NormTrace => ({ standard: states(), scales: take(rows) });
  const trace = (): Trace => ({
    ...projections(),
    shares: take(chunks * heads * square),
    attended: states(),
    mergeNorm: norm(),
    hidden: take(rows * inner),
    slopes: take(rows * inner),
    contractNorm: norm(),
    output: states(),
  });
  const size = layers * layerSize(shape);
  // With no way back, each layer can write over the one before.
  const only = learns ? undefined : trace();
  return {
    weights: take(size),
    gradient: take(learns ? size : 0),
    moments: take(learns ? ADAM_MOMENTS * size : 0),
    input: states(),
    traces: range(layers).map(() => only ?? trace()),
    errors: { ...projections(), output: states(), hidden: take(rows * inner), shares: take(square) },
    scratch: take((rows + 12) * (widest + 12) + 32),
  };
}

type Arrays = ReturnType<typeof layOut>;

function addTo(target: Float32Array, source: Float32Array, count: number): void {
  for (let at = 0; at < count; at++) target[at]! += source[at]!;
}

/** Layers of a BERT (Devlin and others, 2019), forward and back. The chunks of one text go through together. */
export class Stack {
  readonly arrays: Arrays;
  readonly algebra: Algebra;
  private readonly shape: Shape;

  private constructor(shape: Shape, arrays: Arrays, algebra: Algebra) {
    this.shape = shape;
    this.arrays = arrays;
    this.algebra = algebra;
  }

  static async open(
    shape: Shape,
    weights: Float32Array,
    capacity: Capacity,
    learns: boolean,
    { loadWasm }: Host,
  ): Promise<Stack> {
    const layers = weights.length / layerSize(shape);
    let end = 0;
    const carve = (cells: Float32Array): Arrays => {
      end = 0;
      return layOut(shape, layers, capacity, learns, (count) => {
        const start = end;
        end += 32 * Math.ceil(count / 32);
        return cells.subarray(start, start + count);
      });
    };
    // The first time only measures.
    carve(new Float32Array());
    const space = await openWorkspace({ cells: [Float32Array, end] }, loadWasm);
    const arrays = carve(space.arrays.cells);
    arrays.weights.set(weights);
    return new Stack(shape, arrays, new Algebra(space.kernels, arrays.scratch));
  }

  /** Takes `arrays.input`, which has a row for each token of chunks of these lengths. The result holds until the next call. */
  forward(lengths: readonly number[]): Float32Array {
    const { algebra, arrays, shape } = this;
    const rows = sum(lengths);
    let input = arrays.input;
    for (const [layer, trace] of arrays.traces.entries()) {
      const parts = partsOf(shape, arrays.weights, layer);
      for (const name of PROJECTED) algebra.map(parts[name], input, trace[name], rows);
      attend(algebra, shape, lengths, trace, trace.shares);
      algebra.map(parts.merge, trace.mixed, trace.attended, rows);
      addTo(trace.attended, input, rows * shape.width);
      layerNorm(parts.mergeNorm, shape.epsilon, trace.attended, rows, trace.mergeNorm);
      algebra.map(parts.expand, trace.attended, trace.hidden, rows);
      algebra.kernels.gelu(trace.hidden.byteOffset, trace.slopes.byteOffset, rows * shape.inner);
      algebra.map(parts.contract, trace.hidden, trace.output, rows);
      addTo(trace.output, trace.attended, rows * shape.width);
      layerNorm(parts.contractNorm, shape.epsilon, trace.output, rows, trace.contractNorm);
      input = trace.output;
    }
    return input.subarray(0, rows * shape.width);
  }

  /** After `forward`: takes the errors of its result from `arrays.errors.output`, and adds to `arrays.gradient`. */
  backward(lengths: readonly number[]): void {
    const { algebra, arrays, shape } = this;
    const { errors, traces } = arrays;
    const rows = sum(lengths);
    for (let layer = traces.length - 1; layer >= 0; layer--) {
      const trace = traces[layer]!;
      const [parts, gradient] = [arrays.weights, arrays.gradient].map((cells) =>
        partsOf(shape, cells, layer),
      ) as [LayerParts, LayerParts];
      // `errors.output` runs down the residual path, and each branch adds its own to it.
      layerNormBack(parts.contractNorm, gradient.contractNorm, trace.contractNorm, errors.output, rows);
      algebra.addGradient(gradient.contract, trace.hidden, errors.output, rows);
      algebra.passBack(parts.contract, errors.output, errors.hidden.fill(0, 0, rows * shape.inner), rows);
      for (let at = 0; at < rows * shape.inner; at++) errors.hidden[at]! *= trace.slopes[at]!;
      algebra.addGradient(gradient.expand, trace.attended, errors.hidden, rows);
      algebra.passBack(parts.expand, errors.hidden, errors.output, rows);
      layerNormBack(parts.mergeNorm, gradient.mergeNorm, trace.mergeNorm, errors.output, rows);
      algebra.addGradient(gradient.merge, trace.mixed, errors.output, rows);
      algebra.passBack(parts.merge, errors.output, errors.mixed.fill(0, 0, rows * shape.width), rows);
      attendBack(algebra, shape, lengths, trace, trace.shares, errors, errors.shares);
      for (const name of PROJECTED) {
        algebra.addGradient(gradient[name], traces[layer - 1]?.output ?? arrays.input, errors[name], rows);
        if (layer > 0) algebra.passBack(parts[name], errors[name], errors.output, rows);
      }
    }
  }
}
