import type { Random } from "../../core/random.ts";

/** Bounds the cost of a step, and keeps the kernels' 16-bit values precise. Every part of a file has its turn. */
export const MOST_ROWS_A_STEP: number = 4096;
const LARGEST_SHARE = 0.7;
const GAP_COUNT = 1 << 16;

/** Draws a random part of a file's rows. A short file keeps a larger share than a long one. */
export class Dropout {
  private readonly random: Random;
  private readonly keep: number;
  private readonly typicalLength: number;
  /** Exponential draws, made once: jumping from one kept row to the next saves a draw for each dropped row. */
  private readonly gaps: Float32Array;

  constructor(documents: readonly Int32Array[], keep: number, random: Random) {
    this.random = random;
    this.keep = keep;
    this.typicalLength = Math.max(
      1,
      Uint32Array.from(documents, (rows) => rows.length).sort()[documents.length >> 1]!,
    );
    this.gaps = Float32Array.from({ length: GAP_COUNT }, () => -Math.log(1 - random.fraction()));
  }

  /** Writes the kept rows to `out` and returns their number. */
  sample(rows: Int32Array, out: Int32Array): number {
    const { gaps } = this;
    const { length } = rows;
    const share = Math.min(
      LARGEST_SHARE,
      this.keep * Math.sqrt(this.typicalLength / length),
      (0.9 * MOST_ROWS_A_STEP) / length,
    );
    const meanGap = -1 / Math.log(1 - share);
    let draw = this.random.below(GAP_COUNT);
    let count = 0;
    for (let at = -1; count < MOST_ROWS_A_STEP; count++) {
      at += 1 + ((gaps[draw++ & (GAP_COUNT - 1)]! * meanGap) | 0);
      if (at >= length) break;
      out[count] = rows[at]!;
    }
    return count;
  }
}
