import { InputError } from "../../core/errors.ts";
import { indicesByValue, range } from "../../core/lists.ts";
import { instantOf } from "../../core/time.ts";
import type { Fold, Split } from "./split.ts";

const EARLY_SHARE = 0.7;

/**
 * Each author's first 70% against the rest. With several folds the rest is cut into successive periods, and
 * each is tested on all that came before. Files with the same time stay together.
 */
export const byTime: Split = {
  name: "by-time",
  needs: "time",
  folds(items, { folds: count = 1 }): Fold[] {
    const instants = items.map((item) => instantOf(item.time!));
    const periodOf: number[] = [];
    for (const files of indicesByValue(items.map((item) => item.author)).values()) {
      files.sort((a, b) => instants[a]! - instants[b]!);
      const early = Math.max(1, Math.round(files.length * EARLY_SHARE));
      for (const [rank, file] of files.entries()) {
        const before = files[rank - 1];
        if (rank < early) periodOf[file] = -1;
        else if (instants[file] === instants[before!]) periodOf[file] = periodOf[before!]!;
        else periodOf[file] = Math.floor(((rank - early) * count) / (files.length - early));
      }
    }
    const all = range(items.length);
    const folds = range(Math.min(count, items.length)).map((period) => ({
      train: all.filter((index) => periodOf[index]! < period),
      test: all.filter((index) => periodOf[index] === period),
    }));
    if (folds.some((fold) => fold.test.length === 0)) {
      throw new InputError(
        `Authors have too few files of different times for ${count} later ${count === 1 ? "period" : "periods"}.\nUse fewer --folds, or --split k-fold.`,
      );
    }
    return folds;
  },
};
