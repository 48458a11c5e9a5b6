import { mix } from "../../../core/hash.ts";
import { pick } from "../../../core/lists.ts";
import type { Host, Task } from "../../../core/runtime.ts";
import { dot, normalise } from "../../../core/vectors.ts";
import { openWorkspace, SHORT_UNIT } from "../../learners/workspace.ts";
import { packProjection } from "../packing.ts";
import type { Projection, Rarities } from "../projection.ts";
import { defaultSettings } from "../settings.ts";
import { classCodes, classTargets } from "./codes.ts";
import { type RarityMatrix, rarityMatrix } from "./rarity-matrix.ts";
import { fitRidge, type RidgeSettings } from "./regression.ts";

export interface FittedView {
  readonly projection: Projection;
  readonly rarities: Rarities;
  /** For each of the `held` documents, its cosine to each class, had it not been learned from. */
  readonly heldOut: readonly Float32Array[];
}

interface ViewFitting {
  readonly view: readonly Int32Array[];
  readonly labels: readonly number[];
  readonly classCount: number;
  readonly held: readonly number[];
  /** Differs between views. */
  readonly salt: number;
}

const { dimensions, bits } = defaultSettings;
const SETTINGS: RidgeSettings = { ridge: 0.05, blockRows: 1024, sweeps: 4 };
/** Bounds a view's weights at 512 MiB. Past it, the rarest features go. */
const MOST_FEATURES: number = 2 ** 20;
const NOTHING: Int32Array = new Int32Array(0);

/**
 * One report may come with each of a person's files. Its copies must go, or they would leak its author when it is
 * held out.
 */
function firstCopies({ view, labels }: ViewFitting): number[] {
  const firsts = new Map<string, number>();
  return view.map((keys, document) => {
    const name = `${labels[document]} ${keys.length} ${keys.reduce((hash, key) => mix(hash, key), 0)}`;
    if (!firsts.has(name)) firsts.set(name, document);
    return firsts.get(name)!;
  });
}

async function projectionOf(
  { keys, values }: RarityMatrix,
  weights: Float32Array,
  host: Host,
): Promise<Projection> {
  const { kernels, arrays, at } = await openWorkspace(
    {
      floats: [Float32Array, dimensions],
      shorts: [Int16Array, dimensions],
      codes: [Uint8Array, (dimensions * bits) / 8],
    },
    host.loadWasm,
  );
  return packProjection(keys, { kernels, codes: arrays.codes, at: at.codes, dimensions, bits }, (row) => {
    arrays.floats.set(weights.subarray(row * dimensions, (row + 1) * dimensions));
    const length = kernels.normalise(at.floats, dimensions);
    kernels.toShorts(at.shorts, at.floats, SHORT_UNIT, dimensions);
    return { address: at.shorts, value: (length * values[row]!) / SHORT_UNIT };
  });
}

/** Learns one view's projection by regressing each author's documents onto a direction of their own. */
export const fitViewTask: Task<ViewFitting, FittedView> = {
  name: "fit-ridge-view",
  async run(fitting, host): Promise<FittedView> {
    const { view, labels, classCount, held, salt } = fitting;
    const codes = classCodes(classCount, dimensions, salt);
    const firsts = firstCopies(fitting);
    const distinct = view.map((keys, document) => (firsts[document] === document ? keys : NOTHING));
    const rarities = rarityMatrix(distinct, MOST_FEATURES);
    const { starts } = rarities.matrix;
    const isPresent = (document: number): boolean => starts[document + 1]! > starts[document]!;
    const targets = classTargets(
      labels.filter((_, document) => isPresent(document)),
      codes,
    );
    const { weights, heldOut } = await fitRidge(rarities.matrix, pick(targets, labels), SETTINGS, host);
    for (const [document, vector] of heldOut.entries()) normalise(vector, Number(isPresent(document)));
    return {
      projection: await projectionOf(rarities, weights, host),
      rarities: { keys: rarities.keys, values: rarities.values },
      heldOut: pick(heldOut, pick(firsts, held)).map((vector) =>
        Float32Array.from(codes, (code) => dot(code, vector)),
      ),
    };
  },
};
