import type { AuthoredDocument } from "../../core/document.ts";
import { attributeKey } from "../../core/document.ts";
import { hashText } from "../../core/hash.ts";
import { groupedBy, range, sum } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";
import { attributeLabel, labelKey } from "./labels.ts";

export const BALANCES = ["capped", "matched"] as const;

/**
 * `capped` is Abdullah's method: every group is cut to the size of the smallest, with one cap for all its cells.
 * `matched` gives every group the same number of files in each cell, so that the cells say nothing of the group.
 */
export type Balance = (typeof BALANCES)[number];

export interface Sampled extends Pick<AuthoredDocument, "author" | "source" | "attributes" | "task"> {
  readonly group: string;
  readonly language?: string;
}

export interface Sampling {
  readonly balance: Balance;
  /** Attributes, or `task` or `language`. Each combination of their values is a cell. */
  readonly stratify: readonly string[];
  readonly seed: number;
}

/** A file's value for an attribute, or else its task or language; "" where it has none. */
export function stratumOf(file: Omit<Sampled, "group">, name: string): string {
  const key = attributeKey(name);
  return labelKey(
    attributeLabel(file, name) ?? (key === "task" || key === "language" ? file[key] : "") ?? "",
  );
}

/** The largest cap with which the cells give no more than `total`. */
export function largestCap(cells: readonly number[], total: number): number {
  let [low, high] = [0, total];
  while (low < high) {
    const cap = Math.ceil((low + high) / 2);
    if (sum(cells.map((size) => Math.min(size, cap))) <= total) low = cap;
    else high = cap - 1;
  }
  return low;
}

/** Everyone's first file comes before anyone's second, so that a sample keeps as many authors as it can. */
function inTurns(files: readonly Sampled[], seed: number): number[] {
  // The files are ordered by content, so that the order of a corpus cannot change its sample.
  const hashes = files.map(({ source }) => hashText(source));
  const order = new Random(seed, "balance").shuffled(
    range(files.length).sort((a, b) => hashes[a]! - hashes[b]!),
  );
  const turnOf: number[] = [];
  for (const own of groupedBy(order, (file) => files[file]!.author).values())
    for (const [turn, file] of own.entries()) turnOf[file] = turn;
  return order.sort((a, b) => turnOf[a]! - turnOf[b]!);
}

/** Undersamples, so that all groups have the same number of files. Gives their positions, rising. */
export function balancedSample(files: readonly Sampled[], { balance, stratify, seed }: Sampling): number[] {
  const cellOf = files.map((file) => stratify.map((name) => stratumOf(file, name)).join("\n"));
  const members = [...groupedBy(inTurns(files, seed), (file) => files[file]!.group).values()];
  const groups = members.map((own) => groupedBy(own, (file) => cellOf[file]!));
  const smallest = Math.min(...members.map(({ length }) => length));
  const matched = (cells: Map<string, number[]>): number[] =>
    [...cells].flatMap(([cell, own]) =>
      own.slice(0, Math.min(...groups.map((other) => other.get(cell)?.length ?? 0))),
    );
  const capped = (cells: Map<string, number[]>): number[] => {
    const lists = [...cells.values()];
    const cap = largestCap(
      lists.map(({ length }) => length),
      smallest,
    );
    const taken = lists.flatMap((own) => own.slice(0, cap));
    const next = new Random(seed, "remainder").shuffled(lists.flatMap((own) => own[cap] ?? []));
    return [...taken, ...next.slice(0, smallest - taken.length)];
  };
  return groups.flatMap(balance === "matched" ? matched : capped).sort((a, b) => a - b);
}
