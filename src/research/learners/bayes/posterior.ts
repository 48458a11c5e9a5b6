import { toProbabilities } from "../../../style/learners/probabilities.ts";

/** Odds of up to e^5, about 150 to 1, stand as they are. */
const CREDIBLE_LEAD = 5;

/**
 * Naive Bayes counts correlated features as independent evidence, so its leads run to thousands of nats and
 * its own probabilities are 0 or 1. Damped, they still rank every class and tell a close call from a clear one.
 */
export function posterior(logLikelihoods: Float64Array): Float32Array {
  return toProbabilities(logLikelihoods, CREDIBLE_LEAD);
}
