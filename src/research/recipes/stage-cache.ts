// Recipes that are fitted on the same documents fit what they have in common once.

import type { Part } from "../../core/part.ts";
import type { Context } from "../../core/runtime.ts";
import { type Group, isGroup, keyOf, votersIn } from "../../style/methods/recipe.ts";

type Stage = Part | Group;

/** Names and learners make no difference to a group's columns. */
function identityOf(stage: Stage): string {
  if (!isGroup(stage)) return keyOf(stage);
  return `[${stage.features.map(identityOf).join()}]${(stage.steps ?? []).map(keyOf).join("")}`;
}

export function withoutLastStep(group: Group): Group {
  return { ...group, steps: group.steps?.slice(0, -1) };
}

function inputsOf(stage: Stage): readonly Stage[] {
  if (!isGroup(stage)) return [];
  return stage.steps?.length ? [withoutLastStep(stage)] : stage.features;
}

/** Keeps a fitted stage only until its last use, since matrices are large. */
export class StageCache {
  private readonly uses: Map<string, number> = new Map();
  private readonly held: Map<string, Promise<unknown>> = new Map();

  /** Each of the groups is to be prepared once, on the same documents and with the same seed. */
  constructor(groups: readonly Group[]) {
    const waiting: Stage[] = groups.flatMap((group) => [group, ...votersIn(group)]);
    for (const stage of waiting) {
      const key = identityOf(stage);
      if (!this.uses.has(key)) waiting.push(...inputsOf(stage));
      this.uses.set(key, (this.uses.get(key) ?? 0) + 1);
    }
  }

  take<T>(stage: Stage, fit: () => Promise<T>): Promise<T> {
    const key = identityOf(stage);
    const fitted = (this.held.get(key) as Promise<T> | undefined) ?? fit();
    const left = (this.uses.get(key) ?? 0) - 1;
    this.uses.set(key, left);
    if (left > 0) this.held.set(key, fitted);
    else this.held.delete(key);
    return fitted;
  }
}

export interface CachingContext extends Context {
  readonly stageCache?: StageCache;
}
