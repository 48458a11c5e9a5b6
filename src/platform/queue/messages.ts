import type { Payload } from "./payload.ts";
import type { BlobRef } from "./run-store.ts";

export const KEY_PREFIX: string = "ductus";

/** All that BullMQ stores of a task. It is only a random id, because a job does not expire. */
export interface JobData {
  readonly run: string;
}

export interface TaskRequest {
  readonly task: string;
  readonly input: Payload<BlobRef>;
}

export type TaskReply =
  | { readonly output: Payload<BlobRef>; readonly done: number }
  | { readonly refusal: readonly string[] }
  | { readonly fault: string };

/** Sent on a run's channel. Any event may be lost, so the client also looks for replies at every tick. */
export interface JobEvent {
  readonly job: string;
  /** The total progress so far, so that repeated work is not counted twice. */
  readonly done?: number;
  readonly replied?: true;
  /** Why the worker could not reply. */
  readonly error?: string;
}

export function requestField(job: string): string {
  return `request:${job}`;
}

export function replyField(job: string): string {
  return `reply:${job}`;
}
