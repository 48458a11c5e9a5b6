import { sum } from "../../core/lists.ts";
import { named } from "../../core/named.ts";
import { configure, type Part } from "../../core/part.ts";
import type { Stored } from "../../core/stored.ts";
import { addScaled } from "../../core/vectors.ts";
import type { Estimator } from "../../style/learners/estimator.ts";

export type VotingSettings = {
  /** A setting that a member leaves out has its default. */
  readonly members: readonly Part[];
  /** One for each member, or none if all count alike. */
  readonly weights: readonly number[];
};

/** The shares sum to 1. */
export type Voters = readonly { readonly name: string; readonly share: number; readonly state: Stored }[];

function isPart(member: Part | null): boolean {
  return typeof member?.name === "string" && typeof member.settings === "object" && member.settings !== null;
}

/** The weighted mean of the probabilities of some of `choices`. It is given them, as their list includes it. */
export function softVotingAmong(choices: readonly Estimator[]): Estimator<VotingSettings, Voters> {
  const choice = (name: string): Estimator => named("voting member", choices, name);
  const complete = ({ name, settings }: Part): Part => configure(choice(name), settings);
  return {
    name: "voting",
    summary: "The mean of several learners' probabilities: forest, logistic and gaussian-bayes",
    defaults: {
      members: ["forest", "logistic", "gaussian-bayes"].map((name) => ({ name, settings: {} })),
      weights: [],
    },
    needs: "like-scales",
    objection({ members, weights }): string | undefined {
      if (members.length === 0 || !members.every(isPart))
        return "members must list learners, each with a name and settings";
      for (const member of members) complete(member);
      if (weights.length === 0) return undefined;
      if (weights.length !== members.length) return "weights must have one number for each member";
      return weights.every((weight) => Number.isFinite(weight) && weight >= 0) && sum(weights) > 0
        ? undefined
        : "weights must be numbers of 0 or more, and not all 0";
    },
    async fit(data, { members, weights }, seed, context): Promise<Voters> {
      const voters: Voters[number][] = [];
      for (const [place, { name, settings }] of members.map(complete).entries()) {
        const share = weights.length > 0 ? weights[place]! / sum(weights) : 1 / members.length;
        // Each has its own seed, so that two of a kind differ.
        if (share > 0)
          voters.push({ name, share, state: await choice(name).fit(data, settings, seed + place, context) });
      }
      return voters;
    },
    async predict(voters, matrix, host): Promise<Float32Array[]> {
      const means: Float32Array[] = [];
      for (const { name, share, state } of voters) {
        for (const [row, chances] of (await choice(name).predict(state, matrix, host)).entries()) {
          means[row] ??= new Float32Array(chances.length);
          addScaled(means[row], chances, share);
        }
      }
      return means;
    },
  };
}
