import { named } from "../../core/named.ts";
import { type EmbeddingState, embedding } from "../embedding/embedding.ts";
import { fusedEmbedding } from "../embedding/fusion/fused-embedding.ts";
import type { Learner } from "./learner.ts";
import type { Separator } from "./linear/separator.ts";
import { separator } from "./linear/separator-learner.ts";

export type ViewLearner = Learner<"embedding", EmbeddingState> | Learner<"separator", Separator>;

export const learners: readonly ViewLearner[] = [embedding(), fusedEmbedding(), separator];

export function learnerNamed(name: string): ViewLearner {
  return named("learner", learners, name);
}
