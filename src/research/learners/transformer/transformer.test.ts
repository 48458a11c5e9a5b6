import fc from "fast-check";
import { expect, test } from "vitest";
import { range, sum } from "../../../core/lists.ts";
import { Random } from "../../../core/random.ts";
import { host } from "../../../platform/threads/context.fixture.ts";
import { openWorkspace } from "../../../style/learners/workspace.ts";
import { Algebra } from "./algebra.ts";
import { TopClassifier } from "./classifier.ts";
import { layerSize, PARTS, partsOf } from "./shape.ts";
import { Stack } from "./stack.ts";

const shape = { width: 12, inner: 20, heads: 2, epsilon: 1e-5 };
const capacity = { chunks: 2, window: 7 };
const random = new Random(1, "test");
const noise = (length, spread = 1) =>
  Float32Array.from({ length }, () => spread * (2 * random.fraction() - 1));

function twoLayers() {
  const weights = noise(2 * layerSize(shape), 0.5);
  for (const parts of [0, 1].map((layer) => partsOf(shape, weights, layer))) {
    for (const { weights: gains } of [parts.mergeNorm, parts.contractNorm])
      gains.set(gains.map((gain) => 1 + gain));
  }
  return weights;
}

function textOf(lengths) {
  return {
    lengths,
    codes: Uint16Array.from({ length: sum(lengths) * shape.width }, () => random.bits()),
    step: 5e-5,
  };
}

test("a strided product is the plain sum for any sizes and transposes, and writes nowhere else", async () => {
  const cells = [Float32Array, 1000] as const;
  const { kernels, arrays } = await openWorkspace(
    { left: cells, right: cells, out: cells, scratch: cells },
    host.loadWasm,
  );
  const { left, right, out } = arrays;
  const size = fc.integer({ min: 1, max: 20 });
  fc.assert(
    fc.property(
      size,
      size,
      size,
      fc.boolean(),
      fc.boolean(),
      (rows, inner, columns, turnsLeft, turnsRight) => {
        for (const each of [left, right, out]) each.set(range(1000).map(() => random.below(9) - 4));
        const [a, b] = turnsLeft ? [1, 23] : [23, 1];
        const [c, d] = turnsRight ? [1, 21] : [21, 1];
        const expected = [...out].map((before, at) => {
          const [row, column] = [Math.floor(at / 22), at % 22];
          if (row >= rows || column >= columns) return before;
          return before + sum(range(inner).map((k) => left[row * a + k * b] * right[k * c + column * d]));
        });
        new Algebra(kernels, arrays.scratch).addProduct(
          [out, 22, 1],
          [left, a, b],
          [right, c, d],
          rows,
          inner,
          columns,
        );
        expect([...out]).toEqual(expected);
      },
    ),
  );
});

test("GELU and its slope follow the tables of the normal distribution", async () => {
  const { kernels, arrays, at } = await openWorkspace(
    { x: [Float32Array, 8], slopes: [Float32Array, 8] },
    host.loadWasm,
  );
  const xs = [-30, -2, -1, 0, 0.5, 1, 3, 30];
  const below = [0, 0.0227501, 0.1586553, 0.5, 0.6914625, 0.8413447, 0.9986501, 1];
  arrays.x.set(xs);
  kernels.gelu(at.x, at.slopes, 8);
  for (const [index, x] of xs.entries()) {
    expect(arrays.x[index]).toBeCloseTo(x * below[index], 5);
    expect(arrays.slopes[index]).toBeCloseTo(
      below[index] + (x * Math.exp((-x * x) / 2)) / Math.sqrt(2 * Math.PI),
      5,
    );
  }
});

test("a chunk comes out the same alone, after another, and whether or not the stack learns", async () => {
  const [weights, first, second] = [twoLayers(), noise(7 * 12), noise(5 * 12)];
  const [frozen, learning] = await Promise.all(
    [false, true].map((learns) => Stack.open(shape, weights, capacity, learns, host)),
  );
  learning.arrays.input.set([...first, ...second]);
  frozen.arrays.input.set(second);
  expect(frozen.forward([5])).toEqual(learning.forward([7, 5]).subarray(7 * 12));
});

test("the gradient of every weight of both layers and the head matches finite differences", async () => {
  const classifier = await TopClassifier.open({ shape, capacity, weights: twoLayers(), classCount: 3 }, host);
  const { body, head } = classifier;
  classifier.standardiseBy(range(6).map(() => textOf([4])));
  head.weights.set(noise(3 * 13, 0.2));
  // The second text meets what the first left in every buffer.
  const batch = [
    [textOf([7, 6]), 0, 0.5],
    [textOf([3, 5]), 2, 1.5],
  ];
  const loss = () =>
    sum(batch.map(([text, label, weight]) => -weight * Math.log(classifier.predict(text)[label])));
  expect(sum(batch.map((example) => classifier.learn(...example)))).toBeCloseTo(loss(), 5);

  const check = (name, weights, gradient) => {
    const measured = [...weights].map((weight, at) => {
      const [above, below] = [0.005, -0.005].map((change) => {
        weights[at] = weight + change;
        return loss();
      });
      weights[at] = weight;
      return (above - below) / 0.01;
    });
    const largest = Math.max(...measured.map(Math.abs));
    // A bias of the keys shifts all of a token's scores alike, so it alone has no gradient.
    if (!name.endsWith("key biases")) expect(largest, name).toBeGreaterThan(0.005);
    const worst = Math.max(...measured.map((slope, at) => Math.abs(slope - gradient[at])));
    expect(worst, name).toBeLessThan(2e-4 + 0.002 * largest);
  };
  check("head", head.weights, head.gradient);
  for (const layer of [0, 1]) {
    const [weights, gradient] = [body.weights, body.gradient].map((cells) => partsOf(shape, cells, layer));
    for (const part of PARTS) {
      for (const kind of ["weights", "biases"])
        check(`${layer} ${part} ${kind}`, weights[part][kind], gradient[part][kind]);
    }
  }
});
