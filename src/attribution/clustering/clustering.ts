import { type Document, normaliseSource } from "../../core/document.ts";
import { InputError } from "../../core/errors.ts";
import { distinctSorted, groupedBy } from "../../core/lists.ts";
import type { Context } from "../../core/runtime.ts";
import { counted, grouped } from "../../core/wording.ts";
import { encodeAll } from "../../style/embedding/encoder.ts";
import { fusionOf, requireEmbedding } from "../../style/models/classifier.ts";
import type { Model } from "../../style/models/model.ts";
import { whyUnjudgeable } from "../../style/models/sufficiency.ts";
import { extractAll } from "../../style/views/extraction.ts";
import type { Sample } from "../../style/views/sample.ts";
import { agreementOf } from "./agreement.ts";
import { clusterCautions } from "./cautions.ts";
import { type ClusterItem, STYLE_FAMILIES } from "./centring.ts";
import { type Cluster, groupingTask } from "./grouping.ts";
import { seedAround } from "./map.ts";
import type { Agreement, ClusterGroup, Clustering, PlacedFile } from "./schema.ts";

/** Time and memory grow with the square of this. */
const MOST_CLUSTERED_FILES: number = 10_000;

export interface ClusteringOptions {
  readonly model?: Model;
  /** Counting files that stand alone. Found from the files unless set. */
  readonly groups?: number;
  readonly seed: number;
}

export interface ClusteringListeners {
  readonly warn: (warning: string) => void;
  readonly onRead: (document: Document, sample: Sample) => void;
}

interface Read {
  readonly document: Document;
  readonly sample: Sample;
}

function requireAtMost(groups: number | undefined, most: number, noun: string): void {
  if (groups === undefined || groups <= most) return;
  throw new InputError(
    `--groups: ${grouped(groups)} is more than the ${counted(most, noun)}.\nAsk for fewer, or leave it out to have the number found.`,
  );
}

/** Refuses what can be seen to fail before any file is parsed. */
export function requireClusterable(files: number, { model, groups }: ClusteringOptions): void {
  if (files > MOST_CLUSTERED_FILES) {
    throw new InputError(
      `There are ${grouped(files)} files; the limit for clustering is ${grouped(MOST_CLUSTERED_FILES)}.\nCluster them in parts, such as by language or by year.`,
    );
  }
  requireAtMost(groups, files, "given file");
  if (model) requireEmbedding(model.classifier);
}

function described({ document: { id, author, task }, sample }: Read): Omit<PlacedFile, "x" | "y"> {
  return { id, sha256: sample.digest, author, task };
}

/** The files with each text, in order of digest, so that neither ids nor the input's order can matter. */
function byText(files: readonly Read[]): Read[][] {
  const copies = groupedBy(files, ({ sample, document }) => `${sample.digest} ${document.language}`);
  return distinctSorted(copies.keys()).map((key) => copies.get(key)!);
}

function rounded(value: number): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return Math.round(value * 1000) / 1000 + 0;
}

function groupOf({ size, members, tightness, nearest, x, y, radius }: Cluster, index: number): ClusterGroup {
  return {
    group: index + 1,
    size,
    distinct: members.length,
    tightness: rounded(tightness),
    nearest: nearest && { group: nearest.part + 1, similarity: rounded(nearest.similarity) },
    x: rounded(x),
    y: rounded(y),
    radius: rounded(radius),
  };
}

function filesOf(part: Cluster, index: number, texts: readonly Read[][]): PlacedFile[] {
  return part.members
    .flatMap(({ item, fit }) => texts[item]!.map((file) => ({ file, fit })))
    .map(({ file, fit }, rank) => {
      const { x, y } = part.size === 1 ? part : seedAround(part, rank);
      const membership = part.size === 1 ? {} : { group: index + 1, fit: rounded(fit) };
      return { ...described(file), ...membership, x: rounded(x), y: rounded(y) };
    });
}

function agreementWithStated(files: readonly PlacedFile[]): Agreement | undefined {
  const stated = files.filter(({ author }) => author !== undefined);
  if (stated.length < 2) return undefined;
  return agreementOf(
    stated.map(({ author }) => author!),
    stated.map(({ group }, index) => group ?? -index),
  );
}

/** Groups files by likely author. */
export async function clusterDocuments(
  documents: readonly Document[],
  { model, groups, seed }: ClusteringOptions,
  context: Context,
  { warn, onRead }: ClusteringListeners,
): Promise<Clustering> {
  const classifier = model && requireEmbedding(model.classifier);
  const families = [...new Set([...STYLE_FAMILIES, ...(classifier?.families ?? [])])];
  const samples = await extractAll({ families, unparsed: classifier?.unparsed, texts: documents }, context);
  const views = ({ sample }: Read, names: readonly string[]): Int32Array[] =>
    names.map((name) => sample.features[families.indexOf(name)]!);

  const languages = new Set(model?.files.languages ?? documents.map(({ language }) => language));
  const judged: Read[] = [];
  const unjudged: Clustering["unjudged"] = [];
  for (const [index, document] of documents.entries()) {
    const file = { document, sample: samples[index]! };
    onRead(document, file.sample);
    const reason = whyUnjudgeable(
      file.sample,
      document.language,
      languages,
      model && fusionOf(model.classifier),
    );
    if (reason) unjudged.push({ ...described(file), reason });
    else judged.push(file);
  }
  const texts = byText(judged);
  requireAtMost(groups, texts.length, "distinct, judgeable file");
  const settings = { basis: model ? "model" : "files", forced: groups !== undefined, seed } as const;
  if (texts.length === 0) return { ...settings, groups: [], files: [], unjudged };

  const embeddings =
    classifier &&
    (await encodeAll(
      classifier.state.encoder,
      texts.map((copies) => views(copies[0]!, classifier.families)),
      context,
    ));
  const items = texts.map(
    (copies, index): ClusterItem => ({
      source: normaliseSource(copies[0]!.document.source),
      language: copies[0]!.document.language,
      task: distinctSorted(copies.flatMap(({ document }) => document.task ?? []))[0],
      features: views(copies[0]!, STYLE_FAMILIES),
      embedding: embeddings?.[index],
    }),
  );
  const grouping = await context.runner.run(
    groupingTask,
    { items, copies: texts.map(({ length }) => length), parts: groups, seed },
    context.progress("Grouping", 1),
  );
  for (const caution of clusterCautions(items, grouping)) warn(caution);
  const files = grouping.parts.flatMap((part, index) => filesOf(part, index, texts));
  return {
    ...settings,
    groups: grouping.parts.filter(({ size }) => size > 1).map(groupOf),
    files,
    unjudged,
    agreement: agreementWithStated(files),
  };
}
