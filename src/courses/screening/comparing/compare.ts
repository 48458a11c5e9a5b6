import { groupedBy } from "../../../core/lists.ts";
import type { Runner } from "../../../core/runtime.ts";
import type { CodeSample } from "../work.ts";
import type { AssignmentBatch } from "./centring.ts";
import { type NamedPiece, withoutNames } from "./pieces.ts";
import { regressTask } from "./regression.ts";

/** Samples of one assignment, set against known ones. */
export interface ComparisonRequest<S extends CodeSample = CodeSample> {
  readonly questioned: readonly S[];
  readonly known: readonly S[];
}

export interface SampleComparison<S extends CodeSample = CodeSample> extends ComparisonRequest<S> {
  /** For each questioned sample, the weight that the regression gives to each known one. */
  readonly coefficients: readonly Float32Array[];
}

const FEWEST_IN_COHORT = 5;

function batchOf<S extends CodeSample>(
  samples: readonly S[],
  piecesOf: (sample: S) => readonly NamedPiece[],
): AssignmentBatch {
  const members = samples.map(piecesOf);
  const numbers = new Map([...new Set(members.flat())].map((piece, number) => [piece, number]));
  return {
    pieces: withoutNames([...numbers.keys()]),
    samples: members.map((pieces) => pieces.map((piece) => numbers.get(piece)!)),
    isCohort: new Set(samples.map(({ student }) => student)).size >= FEWEST_IN_COHORT,
  };
}

/** Answers requests that draw on the same samples, which are read once. Samples may share pieces. */
export async function compareSamples<S extends CodeSample>(
  requests: readonly ComparisonRequest<S>[],
  piecesOf: (sample: S) => readonly NamedPiece[],
  runner: Runner,
): Promise<SampleComparison<S>[]> {
  if (requests.length === 0) return [];
  const samples = [...new Set(requests.flatMap(({ questioned, known }) => [...questioned, ...known]))];
  const groups = [...groupedBy(samples, ({ assignment }) => assignment).values()];
  const numbers = new Map(groups.flat().map((sample, number) => [sample, number]));
  const numbered = (some: readonly S[]): number[] => some.map((sample) => numbers.get(sample)!);
  const answers = await runner.run(regressTask, {
    batches: groups.map((group) => batchOf(group, piecesOf)),
    questions: requests.map(({ questioned, known }) => ({
      questioned: numbered(questioned),
      known: numbered(known),
    })),
  });
  return requests.map((request, index) => ({ ...request, coefficients: answers[index]! }));
}
