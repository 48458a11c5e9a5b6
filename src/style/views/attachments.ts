// The two things that `--run` and `--encoder` attach to a document, and the names of the feature sets that read them.

import type { Document } from "../../core/document.ts";
import type { RunProfile } from "../../core/running.ts";

export const DYNAMIC_SET: string = "dynamic";
export const ENCODER_SET: string = "encoder";

/** A run is judged against other runs of the same task. */
export interface AttachedRun {
  readonly profile: RunProfile;
  readonly task?: string;
}

export function runProfileOf({ attachments }: Pick<Document, "attachments">): RunProfile | undefined {
  return (attachments?.[DYNAMIC_SET] as AttachedRun | undefined)?.profile;
}

export function encoderVectorOf({ attachments }: Pick<Document, "attachments">): Float32Array | undefined {
  return attachments?.[ENCODER_SET] as Float32Array | undefined;
}
