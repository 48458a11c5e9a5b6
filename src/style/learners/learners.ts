import { named } from "../../core/named.ts";
import { embedding } from "../embedding/embedding.ts";
import { fusedEmbedding } from "../embedding/fusion/fused-embedding.ts";
import type { Learner } from "./learner.ts";
import { linearLearners } from "./linear/learners.ts";

export const learners: readonly Learner[] = [embedding(), fusedEmbedding(), ...linearLearners];

export function learnerNamed(name: string): Learner {
  return named("learner", learners, name);
}
