import { mean, range, sum } from "../../../core/lists.ts";
import type { Host } from "../../../core/runtime.ts";
import { standardDeviation } from "../../../core/statistics.ts";
import { addScaled, dot } from "../../../core/vectors.ts";
import { padded } from "../../../style/learners/float-kernels.ts";
import { toProbabilities } from "../../../style/learners/probabilities.ts";
import type { Kernels } from "../../../style/learners/workspace.ts";
import { openWorkspace } from "../../../style/learners/workspace.ts";
import { ADAM_MOMENTS, type Trained } from "../networks/adam.ts";
import { type Activations, unpack } from "./activations.ts";
import type { Shape } from "./shape.ts";
import { type Capacity, Stack } from "./stack.ts";

/** Weights, and what Adam keeps for them, in the memory of these kernels. */
export type Trainable = Trained & { readonly kernels: Kernels };

export type Top = {
  readonly shape: Shape;
  /** Of the layers that are trained. */
  readonly weights: Float32Array;
  readonly capacity: Capacity;
  readonly classCount: number;
};

/** The top layers, the mean over a text's tokens, and a linear head that starts at zero. */
export class TopClassifier {
  readonly body: Trainable;
  /** A row for each class, which ends with its bias. */
  readonly head: Trainable;
  private readonly stack: Stack;
  private readonly top: Top;
  private centres: readonly number[];
  private scales: readonly number[];

  private constructor(top: Top, stack: Stack, head: Trainable) {
    this.top = top;
    this.stack = stack;
    this.body = { ...stack.arrays, kernels: stack.algebra.kernels };
    this.head = head;
    this.centres = range(top.shape.width).map(() => 0);
    this.scales = this.centres.map(() => 1);
  }

  static async open(top: Top, host: Host): Promise<TopClassifier> {
    // Adam moves four weights at a time.
    const size = padded(top.classCount * (top.shape.width + 1));
    const cells = [Float32Array, size] as const;
    const plan = { weights: cells, gradient: cells, moments: [Float32Array, ADAM_MOMENTS * size] } as const;
    const { arrays, kernels } = await openWorkspace(plan, host.loadWasm);
    const stack = await Stack.open(top.shape, top.weights, top.capacity, true, host);
    return new TopClassifier(top, stack, { ...arrays, kernels });
  }

  /** Programs' vectors share most of their length, and a head would spend its few steps learning to ignore that. */
  standardiseBy(texts: readonly Activations[]): void {
    const vectors = texts.map((text) => this.pooled(text));
    const columns = range(this.top.shape.width).map((at) => vectors.map((vector) => vector[at]!));
    const deviations = columns.map(standardDeviation);
    const usual = mean(deviations) || 1;
    this.centres = columns.map(mean);
    this.scales = deviations.map((deviation) => 2 / (deviation + usual));
  }

  predict(text: Activations): Float32Array {
    return this.probabilities(this.inputsOf(text));
  }

  /** Adds `weight` × the gradient of the text's cross-entropy to the body's and the head's, and returns that loss. */
  learn(text: Activations, label: number, weight: number): number {
    const inputs = this.inputsOf(text);
    const probabilities = this.probabilities(inputs);
    const errors = new Float32Array(inputs.length);
    for (const [each, probability] of probabilities.entries()) {
      const error = weight * (probability - Number(each === label));
      addScaled(this.rowOf(this.head.gradient, each), inputs, error);
      addScaled(errors, this.rowOf(this.head.weights, each), error);
    }
    const rows = sum(text.lengths);
    const ofToken = Float32Array.from(this.scales, (scale, at) => (scale * errors[at]!) / rows);
    for (let row = 0; row < rows; row++) this.stack.arrays.errors.output.set(ofToken, row * ofToken.length);
    this.stack.backward(text.lengths);
    return -weight * Math.log(Math.max(probabilities[label]!, 1e-30));
  }

  private pooled(text: Activations): Float64Array {
    const { width } = this.top.shape;
    unpack(text, this.stack.arrays.input);
    const states = this.stack.forward(text.lengths);
    const totals = new Float64Array(width);
    for (let first = 0; first < states.length; first += width) {
      for (let at = 0; at < width; at++) totals[at]! += states[first + at]!;
    }
    return totals.map((total) => (total * width) / states.length);
  }

  private inputsOf(text: Activations): Float32Array {
    const standard = this.pooled(text).map((value, at) => (value - this.centres[at]!) * this.scales[at]!);
    return Float32Array.of(...standard, 1);
  }

  private rowOf(cells: Float32Array, label: number): Float32Array {
    const size = this.top.shape.width + 1;
    return cells.subarray(label * size, (label + 1) * size);
  }

  private probabilities(inputs: Float32Array): Float32Array {
    const logits = range(this.top.classCount).map((label) =>
      dot(this.rowOf(this.head.weights, label), inputs),
    );
    return toProbabilities(Float64Array.from(logits));
  }
}
