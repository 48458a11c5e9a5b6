import { sum } from "../../core/lists.ts";

/** UTF-8 never uses this byte, so it can part the texts. */
const BOUNDARY = 0xff;

/** Where a run of bytes occurs first, its size, and how often it occurs. */
type Run = { readonly start: number; readonly size: number; readonly count: number };

/** The most frequent runs offered so far. Of equals, the earlier stays. */
class TopRuns {
  /** What a run's count must exceed. */
  threshold: number = 0;
  private runs: Run[] = [];
  private readonly keep: number;

  constructor(keep: number) {
    this.keep = keep;
  }

  offer(run: Run): void {
    if (run.count > this.threshold && this.runs.push(run) >= 2 * this.keep)
      this.threshold = this.best().at(-1)!.count;
  }

  best(): Run[] {
    this.runs = this.runs.sort((a, b) => b.count - a.count).slice(0, this.keep);
    return this.runs;
  }
}

function joined(texts: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(sum(texts.map(({ length }) => length + 1))).fill(BOUNDARY);
  let end = 0;
  for (const text of texts) {
    bytes.set(text, end);
    end += text.length + 1;
  }
  return bytes;
}

function continues(byte: number): boolean {
  return (byte & 0xc0) === 0x80;
}

/** Groups positions by the byte `offset` after each, in byte order. With no positions given, it groups all. */
function grouped(bytes: Uint8Array, offset: number, positions?: Int32Array): Int32Array[] {
  if (positions?.length === 1) return [positions];
  const { length } = positions ?? bytes;
  const next = new Int32Array(256);
  for (let at = 0; at < length; at++) next[bytes[(positions ? positions[at]! : at) + offset]!]!++;
  const sorted = new Int32Array(length);
  const groups: Int32Array[] = [];
  for (let byte = 0, start = 0; start < length; byte++) {
    const count = next[byte]!;
    if (count > 0) groups.push(sorted.subarray(start, start + count));
    next[byte] = start;
    start += count;
  }
  for (let at = 0; at < length; at++) {
    const position = positions ? positions[at]! : at;
    sorted[next[bytes[position + offset]!]!++] = position;
  }
  return groups;
}

/**
 * For each length in code points, the `keep` commonest n-grams of UTF-8 texts, commonest first and equals in
 * code point order. It is a radix sort of all suffixes that leaves a group as soon as it is too small to hold a
 * winner, so the counts are exact and the rare n-grams, which are nearly all, are never listed.
 */
export function commonestNgrams(
  texts: readonly Uint8Array[],
  lengths: readonly number[],
  keep: number,
): string[][] {
  const bytes = joined(texts);
  const tops = lengths.map(() => new TopRuns(keep));
  const extend = (size: number, length: number, positions?: Int32Array): void => {
    for (const group of grouped(bytes, size, positions)) {
      const start = group[0]!;
      if (bytes[start + size] === BOUNDARY || continues(bytes[start]!)) continue;
      const whole = !continues(bytes[start + size + 1]!);
      const reached = length + Number(whole);
      if (whole) tops[lengths.indexOf(reached)]?.offer({ start, size: size + 1, count: group.length });
      if (tops.some(({ threshold }, index) => lengths[index]! > reached && group.length > threshold))
        extend(size + 1, reached, group);
    }
  };
  extend(0, 0);
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  return tops.map((each) =>
    each.best().map(({ start, size }) => decoder.decode(bytes.subarray(start, start + size))),
  );
}
