import { InputError } from "../../../core/errors.ts";

export const PEER: string = "@huggingface/transformers";

export interface Tensor {
  readonly dims: readonly number[];
  readonly data: Float32Array;
}

export interface OnnxSession {
  (inputs: Record<string, Tensor>): Promise<Record<string, Tensor | undefined>>;
  dispose(): Promise<unknown>;
}

export interface PeerTokenizer {
  readonly model_max_length: number;
  encode(text: string, options?: { add_special_tokens: boolean }): number[];
}

interface Loader<T> {
  from_pretrained(folder: string, options: { local_files_only: true; [option: string]: unknown }): Promise<T>;
}

/** What ductus uses of Transformers.js, whose own types are absent when it is. */
export interface Peer {
  readonly AutoModel: Loader<OnnxSession>;
  readonly AutoTokenizer: Loader<PeerTokenizer>;
  readonly Tensor: new (type: "int64", data: BigInt64Array, dims: readonly number[]) => Tensor;
}

export async function loadPeer(): Promise<Peer> {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  try {
    return await import(PEER);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const isAbsent = code === "ERR_MODULE_NOT_FOUND" && message.includes(`'${PEER}'`);
    throw new InputError([
      `Pretrained encoders need the optional package ${PEER}, which ${isAbsent ? "is not installed" : `failed to load: ${message}`}.`,
      `Install it beside ductus, with -g if ductus is global, or --no-save --save-dev in its clone: ONNXRUNTIME_NODE_INSTALL=skip npm install ${PEER}@4`,
    ]);
  }
}

/** Whatever Transformers.js throws while it reads a model is reported as a fault of the model's files. */
export async function withModelErrors<T>(name: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError([
      `${name} does not work as a text encoder: ${(error as Error).message.trim().replace(/\.$/, "")}.`,
      "Give a model like BERT or RoBERTa. If it is one, its files may be damaged: fetch them again.",
    ]);
  }
}
