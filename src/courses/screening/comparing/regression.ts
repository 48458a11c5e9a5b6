import { choleskySolver } from "../../../core/cholesky.ts";
import { pick } from "../../../core/lists.ts";
import type { Host, Task } from "../../../core/runtime.ts";
import { nearestByClass, packVectors } from "../../../style/embedding/vector-rows.ts";
import { type AssignmentBatch, sampleVectors } from "./centring.ts";

/** Samples by number, counted through all the batches. */
export interface Question {
  readonly questioned: readonly number[];
  readonly known: readonly number[];
}

/** The ridge equals a sample's product with itself. From a third to three times this, results hardly differ. */
const RIDGE = 1;

/** For each vector, its products with the `known` ones. Nothing reads the other cells. */
async function products(
  vectors: readonly Float32Array[],
  known: readonly number[],
  host: Host,
): Promise<Float32Array[]> {
  const eachItsOwnClass = packVectors(pick(vectors, known), known, vectors.length);
  return (await nearestByClass(eachItsOwnClass, vectors, host)).map((row) => row.products);
}

/**
 * Ridge regression of each questioned sample on the known ones: for each, how much of every known sample it takes
 * to make it up. Unlike plain similarity, this gives no one credit for a style that many share.
 */
export function coefficients(gram: readonly Float32Array[], { questioned, known }: Question): Float32Array[] {
  // Products are rounded differently each way round.
  const system = known.map((a) => new Float64Array(known.map((b) => (gram[a]![b]! + gram[b]![a]!) / 2)));
  for (const [place, row] of system.entries()) row[place]! += RIDGE;
  const solve = choleskySolver(system);
  return questioned.map((sample) => new Float32Array(solve(new Float64Array(pick(gram[sample]!, known)))));
}

/** It is given text alone: nothing here knows whose a sample is. */
export const regressTask: Task<
  { batches: readonly AssignmentBatch[]; questions: readonly Question[] },
  Float32Array[][]
> = {
  name: "regress-samples",
  async run({ batches, questions }, host): Promise<Float32Array[][]> {
    const vectors = sampleVectors(batches).flat();
    const gram = await products(vectors, [...new Set(questions.flatMap(({ known }) => known))], host);
    return questions.map((question) => coefficients(gram, question));
  },
};
