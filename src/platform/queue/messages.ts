import type { Parcel } from "./parcel.ts";
import type { Label } from "./vault.ts";

export const KEY_PREFIX: string = "ductus";

/** All that BullMQ sees of a task, which is random, as a job does not expire. */
export interface Ticket {
  readonly run: string;
}

export interface Order {
  readonly task: string;
  readonly input: Parcel<Label>;
}

export type Reply =
  | { readonly output: Parcel<Label>; readonly done: number }
  | { readonly refusal: readonly string[] }
  | { readonly fault: string };

/** Sent on a run's channel. Any may be lost: the client also looks for replies at every pulse. */
export interface Notice {
  readonly job: string;
  /** In all, so that work which is repeated is not counted twice. */
  readonly done?: number;
  readonly replied?: true;
  /** Why the worker could not reply. */
  readonly trouble?: string;
}

export function orderField(job: string): string {
  return `order:${job}`;
}

export function replyField(job: string): string {
  return `reply:${job}`;
}
