import { availableParallelism } from "node:os";
import { posix } from "node:path";
import type { ModelFiles } from "./files.ts";
import type { OnnxSession, Peer, Tensor } from "./peer.ts";

/** A model in ONNX Runtime. It is loaded when it is first needed, and again after `close`. */
export class OnnxModel {
  private session: Promise<OnnxSession> | undefined;
  private readonly load: () => Promise<OnnxSession>;
  private readonly peer: Peer;

  constructor(peer: Peer, { folder, weights }: ModelFiles, threads: number = availableParallelism()) {
    this.peer = peer;
    this.load = () =>
      peer.AutoModel.from_pretrained(folder, {
        local_files_only: true,
        subfolder: posix.dirname(weights),
        device: "cpu",
        dtype: "fp32",
        session_options: {
          intraOpNumThreads: threads,
          extra: { session: { intra_op: { allow_spinning: "0" } } },
        },
      });
  }

  /** The last layer's vector for each token. Chunks go one at a time, so that none is padded for another's sake. */
  async states(tokens: readonly number[]): Promise<Float32Array[]> {
    this.session ??= this.load();
    const row = (cells: readonly number[]): Tensor =>
      new this.peer.Tensor("int64", BigInt64Array.from(cells, BigInt), [1, cells.length]);
    const inputs = { input_ids: row(tokens), attention_mask: row(tokens.map(() => 1)) };
    const outputs = await (await this.session)(inputs);
    const { data, dims } = outputs.last_hidden_state ?? outputs.token_embeddings ?? {};
    const width = dims?.[2];
    if (!data || !width) throw new Error("it has no output named last_hidden_state or token_embeddings");
    return tokens.map((_, at) => data.subarray(at * width, (at + 1) * width));
  }

  async close(): Promise<void> {
    const { session } = this;
    this.session = undefined;
    await (await session?.catch(() => undefined))?.dispose();
  }
}
