// Each file is read once for all the contenders, and each of them is handed its own part.

import type { Method } from "../../style/methods/method.ts";
import { narrowedWorks } from "../../style/methods/needs.ts";
import type { KnownWork } from "../../style/models/known-work.ts";
import type { Trial } from "./trials.ts";

export function withWorks(
  trial: Trial,
  change: (works: readonly KnownWork[]) => readonly KnownWork[],
): Trial {
  return {
    ...trial,
    train: change(trial.train),
    test: change(trial.test),
    strangers: change(trial.strangers),
  };
}

export function narrowed(trial: Trial, from: readonly Method[], to: readonly Method[]): Trial {
  return withWorks(trial, narrowedWorks(from, to));
}
