import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../../../core/errors.ts";
import { range } from "../../../../core/lists.ts";
import { shared } from "../../../../core/runtime.ts";
import type { ModelFiles } from "../../../../platform/pretrained/encoder/files.ts";
import { readConfig } from "../../../../platform/pretrained/encoder/tokenizer.ts";
import type { Embeddings } from "../../../learners/transformer/activations.ts";
import {
  type Affine,
  layerSize,
  PARTS,
  type PartName,
  partsOf,
  type Shape,
} from "../../../learners/transformer/shape.ts";
import { readSafetensors } from "./safetensors.ts";

/** Threads share its arrays. */
export interface Bert {
  readonly shape: Shape;
  readonly embeddings: Embeddings;
  readonly layers: Float32Array;
}

const count = z.int().positive();
const configSchema = z
  .object({
    model_type: z.enum(["bert", "roberta", "xlm-roberta"]),
    hidden_act: z.literal("gelu").optional(),
    position_embedding_type: z.literal("absolute").optional(),
    hidden_size: count.multipleOf(4),
    intermediate_size: count.multipleOf(4),
    num_attention_heads: count,
    num_hidden_layers: count,
    vocab_size: count,
    max_position_embeddings: count,
    type_vocab_size: count.default(2),
    layer_norm_eps: z.number().default(1e-12),
    pad_token_id: z.int().nullish(),
  })
  .refine((config) => config.hidden_size % config.num_attention_heads === 0, {
    path: ["num_attention_heads"],
  });

const TENSORS: Readonly<Record<PartName, string>> = {
  query: "attention.self.query",
  key: "attention.self.key",
  value: "attention.self.value",
  merge: "attention.output.dense",
  mergeNorm: "attention.output.LayerNorm",
  expand: "intermediate.dense",
  contract: "output.dense",
  contractNorm: "output.LayerNorm",
};

async function checkedConfig(files: ModelFiles): Promise<z.infer<typeof configSchema>> {
  const given = await readConfig(files);
  const { data, error } = configSchema.safeParse(given);
  if (data) return data;
  const setting = String(error.issues[0]!.path[0]);
  throw new InputError([
    `${files.name} cannot be fine-tuned: its ${setting} is ${JSON.stringify(given[setting]) ?? "not set"}.`,
    "Give a plain BERT or RoBERTa, or use this model with --encoder.",
  ]);
}

/** A model with a head puts a prefix before its names, and old ones call a normalisation's parts gamma and beta. */
function plainName(name: string): string {
  return name
    .replace(/^(ro)?berta?\./, "")
    .replace(/\.gamma$/, ".weight")
    .replace(/\.beta$/, ".bias");
}

export async function readBert(files: ModelFiles): Promise<Bert> {
  const config = await checkedConfig(files);
  const width = config.hidden_size;
  const shape = {
    width,
    inner: config.intermediate_size,
    heads: config.num_attention_heads,
    epsilon: config.layer_norm_eps,
  };
  const stored = readSafetensors(await readFile(join(files.folder, files.weights)));
  const tensors = new Map([...stored].map(([name, tensor]) => [plainName(name), tensor]));
  const fill = (target: Float32Array, name: string): Float32Array => {
    const tensor = tensors.get(name);
    if (tensor && tensor.dtype !== "F32") {
      throw new InputError([
        `${files.name} cannot be fine-tuned: its weights are ${tensor.dtype}.`,
        "Give a model with 32-bit floats (F32).",
      ]);
    }
    if (tensor?.bytes.length !== target.byteLength)
      throw new Error(`its tensor ${name} is missing, or not of the size that config.json says`);
    new Uint8Array(target.buffer, target.byteOffset).set(tensor.bytes);
    return target;
  };
  const fillAffine = ({ weights, biases }: Affine, name: string): Affine => ({
    weights: fill(weights, `${name}.weight`),
    biases: fill(biases, `${name}.bias`),
  });
  const table = (name: string, rows: number): Float32Array =>
    fill(shared(Float32Array, rows * width), `embeddings.${name}_embeddings.weight`);

  const layers = shared(Float32Array, config.num_hidden_layers * layerSize(shape));
  for (const layer of range(config.num_hidden_layers)) {
    const parts = partsOf(shape, layers, layer);
    for (const part of PARTS) fillAffine(parts[part], `encoder.layer.${layer}.${TENSORS[part]}`);
  }
  // RoBERTa counts positions from after its padding token's number.
  const firstPosition = config.model_type === "bert" ? 0 : (config.pad_token_id ?? 1) + 1;
  const positions = table("position", config.max_position_embeddings).subarray(firstPosition * width);
  const segments = table("token_type", config.type_vocab_size);
  for (let at = 0; at < positions.length; at++) positions[at]! += segments[at % width]!;
  const norm = fillAffine(
    { weights: new Float32Array(width), biases: new Float32Array(width) },
    "embeddings.LayerNorm",
  );
  return { shape, layers, embeddings: { words: table("word", config.vocab_size), positions, norm } };
}
