import { KeyIndex } from "../../core/key-index.ts";
import { indicesByValue, pick } from "../../core/lists.ts";
import type { Host } from "../../core/runtime.ts";
import { addHashed, normalise } from "../../core/vectors.ts";
import type { Features } from "../../style/views/family.ts";
import { LayoutCensus, layoutOf, UNIFORM_LAYOUT } from "../../style/views/layout.ts";
import { outline } from "../../style/views/outline.ts";
import { shape } from "../../style/views/shape.ts";
import type { SourceText } from "../../syntax/source.ts";
import { sharedTasks } from "./shared-tasks.ts";
import { centre } from "./vectors.ts";

/** The views that say least about what a program does. */
export const STYLE_FAMILIES: readonly string[] = [shape.name, outline.name];

/** All that the grouping knows of a file: no id and no author. */
export interface Specimen extends SourceText {
  readonly task?: string;
  /** In `STYLE_FAMILIES`. */
  readonly features: Features;
  /** A model's, for every specimen or for none. */
  readonly embedding?: Float32Array;
}

/** Features are hashed into this many signed cells, which keeps products to within about 0.02. */
const Width = { view: 2048, layout: 512 } as const;
const CONTENT_WIDTH: number = STYLE_FAMILIES.length * Width.view;
/** Of a similarity. The model's share comes off the others in proportion. */
const Share = { content: 0.8, layout: 0.2, model: 0.25 } as const;

/** Each feature weighs by its inverse document frequency in the batch. */
function sketchView(view: readonly Int32Array[], sketches: readonly Float32Array[]): void {
  const index = new KeyIndex(1 << 16);
  const files: number[] = [];
  for (const keys of view) {
    for (const key of keys) {
      const number = index.add(key);
      files[number] = (files[number] ?? 0) + 1;
    }
  }
  const weights = Float32Array.from(files, (count) => Math.log((view.length + 1) / (count + 0.5)));
  for (const [file, keys] of view.entries()) {
    for (const key of keys) addHashed(sketches[file]!, key, weights[index.find(key)]!);
    normalise(sketches[file]!);
  }
}

/** Returns the batch's disagreement on layout. Each layout is read twice, since all would not fit in memory. */
function sketchLayouts(texts: readonly SourceText[], sketches: readonly Float32Array[]): number {
  const census = new LayoutCensus();
  for (const text of texts) census.add(layoutOf(text));
  for (const [file, text] of texts.entries()) {
    census.departures(layoutOf(text), (key, value) => addHashed(sketches[file]!, key, value));
    normalise(sketches[file]!);
  }
  return census.disagreement();
}

export interface StyleVectors {
  /** Of unit length, or zero for a file that has nothing to be compared with. */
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
  specimens: readonly Specimen[],
  vectors: readonly Float32Array[],
  host: Host,
): Promise<number> {
  const slices = (start: number, end?: number): Float32Array[] =>
    vectors.map((vector) => vector.subarray(start, end));
  for (const view of STYLE_FAMILIES.keys()) {
    const sketches = slices(view * Width.view, (view + 1) * Width.view);
    sketchView(
      specimens.map(({ features }) => features[view]!),
      sketches,
    );
    standardise(sketches, STYLE_FAMILIES.length ** -0.5);
  }
  const contents = slices(0, CONTENT_WIDTH);
  const layouts = slices(CONTENT_WIDTH, CONTENT_WIDTH + Width.layout);
  const disagreement = sketchLayouts(specimens, layouts);
  standardise(layouts);
  const sides = specimens.map(({ task }, file) => ({
    task,
    content: contents[file]!,
    layout: layouts[file]!,
  }));
  const tasks = await sharedTasks(sides, disagreement >= UNIFORM_LAYOUT, host);

  const modelShare = specimens[0]!.embedding ? Share.model : 0;
  for (const content of contents) normalise(content, Math.sqrt(Share.content * (1 - modelShare)));
  for (const layout of layouts) normalise(layout, Math.sqrt(Share.layout * (1 - modelShare)));
  const embeddings = slices(CONTENT_WIDTH + Width.layout);
  for (const [file, { embedding = [] }] of specimens.entries()) embeddings[file]!.set(embedding);
  standardise(embeddings, Math.sqrt(modelShare));

  for (const members of tasks) centre(pick(vectors, members), members.length + 1);
  for (const vector of vectors) normalise(vector);
  return disagreement;
}

/** How each file departs from the others in its language, and from other people's solutions of its task. */
export async function styleVectors(specimens: readonly Specimen[], host: Host): Promise<StyleVectors> {
  const width = CONTENT_WIDTH + Width.layout + (specimens[0]!.embedding?.length ?? 0);
  const vectors = specimens.map(() => new Float32Array(width));
  const disagreements: number[] = [];
  for (const members of indicesByValue(specimens.map(({ language }) => language)).values()) {
    if (members.length > 1)
      disagreements.push(await fill(pick(specimens, members), pick(vectors, members), host));
  }
  return { vectors, layoutDisagreement: Math.min(1, ...disagreements) };
}
