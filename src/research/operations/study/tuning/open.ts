import type { FineTuner } from "../../../../core/encoder.ts";
import { silent } from "../../../../core/runtime.ts";
import { locateModel } from "../../../../platform/pretrained/encoder/files.ts";
import type { OpenOptions } from "../../../../platform/pretrained/encoder/open.ts";
import { loadPeer, withModelErrors } from "../../../../platform/pretrained/encoder/peer.ts";
import { openTokenizer } from "../../../../platform/pretrained/encoder/tokenizer.ts";
import { readBert } from "./bert.ts";
import { TUNING, type TuningSettings, tunerOf } from "./tuner.ts";

/** Its layers are a quarter the size of BERT-base's and half as many, which a processor can train. */
const DEFAULT_TUNED: string = "sentence-transformers/all-MiniLM-L6-v2";

/** For what the user named. Of the peer, only the tokenizer is used. */
export async function openFineTuner(
  given: string,
  { progress = silent }: OpenOptions = {},
  settings: TuningSettings = TUNING,
): Promise<FineTuner> {
  const peer = await loadPeer();
  const files = await locateModel(
    given === "default" ? DEFAULT_TUNED : given,
    ["model.safetensors"],
    progress,
  );
  const bert = await withModelErrors(files.name, () => readBert(files));
  return tunerOf(files.name, bert, await openTokenizer(peer, files), settings);
}
