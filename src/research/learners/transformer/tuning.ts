import type { TuningOutcome } from "../../../core/encoder.ts";
import { indicesByValue, pick, range, spans } from "../../../core/lists.ts";
import { Random } from "../../../core/random.ts";
import type { Task } from "../../../core/runtime.ts";
import { dot } from "../../../core/vectors.ts";
import { adam } from "../networks/adam.ts";
import type { Activations } from "./activations.ts";
import { type Top, TopClassifier, type Trainable } from "./classifier.ts";

export type Schedule = {
  readonly epochs: number;
  /** Texts in each step. */
  readonly batch: number;
  /** Adam's highest rates. */
  readonly bodyRate: number;
  readonly headRate: number;
};

export interface Tuning extends Top {
  readonly schedule: Schedule;
  readonly train: readonly Activations[];
  readonly labels: readonly number[];
  readonly test: readonly Activations[];
  readonly seed: number;
}

/** The share of the steps over which the rate rises. It then falls to nothing. */
const WARM_UP = 0.1;
const TEXTS_TO_STANDARDISE_BY = 32;

/** Returns what takes one step, at a share of the rate, along a gradient that is cut to length 1. */
function descent(trainable: Trainable, rate: number): (share: number) => void {
  const step = adam(trainable.kernels, trainable, rate);
  return (share) => step(Math.max(1, Math.sqrt(dot(trainable.gradient, trainable.gradient))), share);
}

/** It advances by 1 for each training text in each epoch. */
export const fineTuneTask: Task<Tuning, TuningOutcome> = {
  name: "fine-tune",
  // Its input can be gigabytes.
  isLocal: true,
  async run({ schedule, train, labels, test, seed, ...top }, host): Promise<TuningOutcome> {
    const classifier = await TopClassifier.open(top, host);
    const random = new Random(seed, "fine-tuning");
    const shuffled = (): number[] => random.shuffled(range(train.length));
    classifier.standardiseBy(pick(train, shuffled().slice(0, TEXTS_TO_STANDARDISE_BY)));
    const classes = indicesByValue(labels);
    const weights = labels.map((label) => train.length / (classes.size * classes.get(label)!.length));
    const descents = [
      descent(classifier.body, schedule.bodyRate),
      descent(classifier.head, schedule.headRate),
    ];
    const batches = spans(train.length, schedule.batch);
    const steps = schedule.epochs * batches.length;
    const losses = range(schedule.epochs).map((epoch) => {
      const order = shuffled();
      let loss = 0;
      for (const [index, [start, end]] of batches.entries()) {
        for (const text of order.slice(start, end))
          loss += classifier.learn(train[text]!, labels[text]!, weights[text]! / schedule.batch);
        const step = epoch * batches.length + index + 1;
        const share = Math.min(step / (WARM_UP * steps), (steps + 1 - step) / ((1 - WARM_UP) * steps), 1);
        for (const descend of descents) descend(share);
        host.advance(end - start);
      }
      return (loss * schedule.batch) / train.length;
    });
    return { losses, probabilities: test.map((text) => classifier.predict(text)) };
  },
};
