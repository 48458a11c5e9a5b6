import { indicesByValue, pick } from "../../core/lists.ts";
import type { Host } from "../../core/runtime.ts";
import { normalise } from "../../core/vectors.ts";
import { UNIFORM_LAYOUT } from "../../style/vectors/layout.ts";
import { centre } from "../../style/vectors/means.ts";
import { StyleVectoriser, type VectorSize, weighByRarity } from "../../style/vectors/style-vectors.ts";
import type { Features } from "../../style/views/family.ts";
import { outline } from "../../style/views/outline.ts";
import { shape } from "../../style/views/shape.ts";
import type { SourceText } from "../../syntax/source.ts";
import { sharedTasks } from "./shared-tasks.ts";

/** The views that say least about what a program does. */
export const STYLE_FAMILIES: readonly string[] = [shape.name, outline.name];

/** All that the grouping knows of a file: no id and no author. */
export interface ClusterItem extends SourceText {
  readonly task?: string;
  /** The features of each of `STYLE_FAMILIES`. */
  readonly features: Features;
  /** A trained model's vector. Either every item has one or none does. */
  readonly embedding?: Float32Array;
}

const SIZE: VectorSize = { views: STYLE_FAMILIES.length, viewWidth: 2048, layoutWidth: 512 };
const CONTENT_WIDTH: number = SIZE.views * SIZE.viewWidth;
/** Each part's share of a similarity. The model's share comes off the others in proportion. */
const Share = { content: 0.8, layout: 0.2, model: 0.25 } as const;

export interface CentredVectors {
  /** Each has length 1, or is zero if its file has nothing to be compared with. */
  readonly vectors: readonly Float32Array[];
  /** The lowest among the languages that have several files. */
  readonly layoutDisagreement: number;
}

function standardise(parts: readonly Float32Array[], length: number = 1): void {
  centre(parts);
  for (const part of parts) normalise(part, length);
}

/** Fills in the vectors of one language's files, and returns their disagreement on layout. */
async function fill(
  items: readonly ClusterItem[],
  vectors: readonly Float32Array[],
  host: Host,
): Promise<number> {
  const slices = (start: number, end?: number): Float32Array[] =>
    vectors.map((vector) => vector.subarray(start, end));
  const weights = STYLE_FAMILIES.map((_, view) =>
    weighByRarity(items.map(({ features }) => features[view]!)),
  );
  const vectoriser = new StyleVectoriser(items, SIZE, weights);
  for (const [file, item] of items.entries()) vectoriser.fill(vectors[file]!, item, item.features);
  for (const view of STYLE_FAMILIES.keys())
    standardise(slices(view * SIZE.viewWidth, (view + 1) * SIZE.viewWidth), SIZE.views ** -0.5);
  const contents = slices(0, CONTENT_WIDTH);
  const layouts = slices(CONTENT_WIDTH, CONTENT_WIDTH + SIZE.layoutWidth);
  const disagreement = vectoriser.layoutDisagreement();
  standardise(layouts);
  const sides = items.map(({ task }, file) => ({
    task,
    content: contents[file]!,
    layout: layouts[file]!,
  }));
  const tasks = await sharedTasks(sides, disagreement >= UNIFORM_LAYOUT, host);

  const modelShare = items[0]!.embedding ? Share.model : 0;
  for (const content of contents) normalise(content, Math.sqrt(Share.content * (1 - modelShare)));
  for (const layout of layouts) normalise(layout, Math.sqrt(Share.layout * (1 - modelShare)));
  const embeddings = slices(CONTENT_WIDTH + SIZE.layoutWidth);
  for (const [file, { embedding = [] }] of items.entries()) embeddings[file]!.set(embedding);
  standardise(embeddings, Math.sqrt(modelShare));

  for (const members of tasks) centre(pick(vectors, members), members.length + 1);
  for (const vector of vectors) normalise(vector);
  return disagreement;
}

/** How each file departs from the others in its language, and from other people's solutions of its task. */
export async function centredVectors(items: readonly ClusterItem[], host: Host): Promise<CentredVectors> {
  const width = CONTENT_WIDTH + SIZE.layoutWidth + (items[0]!.embedding?.length ?? 0);
  const vectors = items.map(() => new Float32Array(width));
  const disagreements: number[] = [];
  for (const members of indicesByValue(items.map(({ language }) => language)).values()) {
    if (members.length > 1)
      disagreements.push(await fill(pick(items, members), pick(vectors, members), host));
  }
  return { vectors, layoutDisagreement: Math.min(1, ...disagreements) };
}
