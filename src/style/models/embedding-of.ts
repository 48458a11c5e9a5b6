import { InputError } from "../../core/errors.ts";
import type { EmbeddingState } from "../embedding/embedding.ts";
import type { Fusion } from "../embedding/projection.ts";
import type { Classifier } from "./classifier.ts";
import { matcherOf } from "./matcher-of.ts";

function hasEmbedding({ learner }: Classifier): boolean {
  return learner === "embedding" || learner === "fused-embedding";
}

/** Whether the classifier places files in a space, and so can take in people that it was not trained on. */
export function canEnrol(classifier: Classifier): boolean {
  return hasEmbedding(classifier) || matcherOf(classifier) !== undefined;
}

export function requireEnrolling(classifier: Classifier): void {
  if (!canEnrol(classifier)) embeddingOf(classifier);
}

export function embeddingOf(classifier: Classifier): EmbeddingState {
  if (hasEmbedding(classifier)) return classifier.state as EmbeddingState;
  if (classifier.learner === "separator") {
    throw new InputError([
      "This model is a detector, which knows no person's style.",
      'Use it with "ductus detect", or train another on a corpus whose authors are people.',
    ]);
  }
  if (matcherOf(classifier)) {
    throw new InputError([
      "This model's learner is matcher, whose scores cannot be traced to lines or laid out as a map.",
      "Train with --method ductus.",
    ]);
  }
  throw new InputError(
    `This model's learner is ${classifier.learner}, which can only rank the authors that it was trained on.\nTrain with --method ductus.`,
  );
}

/** Missing unless the classifier reads prose and code apart. */
export function fusionOf(classifier: Classifier): Fusion | undefined {
  return hasEmbedding(classifier) ? embeddingOf(classifier).encoder.fusion : undefined;
}
