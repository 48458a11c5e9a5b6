import { mix } from "../../../core/hash.ts";
import { indicesByValue, range } from "../../../core/lists.ts";
import { addScaled } from "../../../core/vectors.ts";

/**
 * Targets shrink with an author's file count to this power. At 0 prolific authors win too often, and at 0.5 too
 * seldom.
 */
const BALANCE = 0.25;

function parity(bits: number): number {
  return bits === 0 ? 0 : (bits & 1) ^ parity(bits >>> 1);
}

/**
 * A unit direction for each class: Hadamard rows, which are at right angles and quantise well. Classes beyond the
 * dimensions reuse the rows under other signs, which leaves them nearly so; each `salt` errs in its own way.
 */
export function classCodes(classCount: number, dimensions: number, salt: number): Float32Array[] {
  return range(classCount).map((label) =>
    Float32Array.from({ length: dimensions }, (_, cell) => {
      const flip = mix(mix(mix(mix(0, salt), Math.floor(label / dimensions)), cell), 1) >>> 31;
      return (parity(label & cell) ^ flip ? -1 : 1) / Math.sqrt(dimensions);
    }),
  );
}

/** Where each class's documents should land. Over documents with these labels, the targets average zero. */
export function classTargets(labels: readonly number[], codes: readonly Float32Array[]): Float32Array[] {
  const members = indicesByValue(labels);
  const targets = codes.map((code, label) => {
    const size = members.get(label)?.length ?? 1;
    return code.map((cell) => cell / size ** BALANCE);
  });
  const centre = new Float32Array(targets[0]!.length);
  for (const [label, { length }] of members) addScaled(centre, targets[label]!, length / labels.length);
  for (const target of targets) addScaled(target, centre, -1);
  return targets;
}
