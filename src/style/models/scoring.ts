import { type Context, inSpans, type Task } from "../../core/runtime.ts";
import { addScaled } from "../../core/vectors.ts";
import type { SourceFacts } from "../habits/facts.ts";
import type { Scores } from "../learners/learner.ts";
import { learnerNamed } from "../learners/learners.ts";
import { scoreRecipe } from "../recipes/scoring.ts";
import { type Extracted, extract, type Input, type Sample, textsOf } from "../views/extraction.ts";
import { type Classifier, neededBy } from "./classifier.ts";
import { runVotes } from "./runs/voter.ts";

export const scoreFeaturesTask: Task<{ classifier: Classifier; documents: readonly Extracted[] }, Scores[]> =
  {
    name: "score-features",
    async run({ classifier: { recipe, learner, state, runVoter }, documents }, host): Promise<Scores[]> {
      const [features, readings] = [
        documents.map((each) => each.features),
        documents.map((each) => each.readings),
      ];
      const scores = await (recipe
        ? scoreRecipe(recipe, readings, host)
        : learnerNamed(learner).score(state, features, host));
      if (!runVoter) return scores;
      // With an encoder's vote, which can outweigh the learner many times, a score stays a mean of similarities.
      const scale = runVoter.set ? 1 / (1 + runVoter.weight) : 1;
      for (const [index, votes] of (await runVotes(runVoter, readings, host)).entries()) {
        const { byClass } = scores[index]!;
        addScaled(byClass, votes, runVoter.weight);
        byClass.set(byClass.map((score) => score * scale));
      }
      return scores;
    },
  };

export interface ScoredText {
  readonly facts: SourceFacts;
  readonly scores: Scores;
}

/** Features never leave the thread that made them, so memory does not grow with the number of texts. */
export const scoreTextsTask: Task<{ classifier: Classifier; texts: readonly Input[] }, ScoredText[]> = {
  name: "score-texts",
  async run({ classifier, texts }, host): Promise<ScoredText[]> {
    const samples = await extract({ ...neededBy(classifier), texts }, host);
    const scores = await scoreFeaturesTask.run({ classifier, documents: samples }, host);
    return samples.map(({ features: _, readings: __, ...facts }, index) => ({
      facts,
      scores: scores[index]!,
    }));
  },
};

/** Scores are large, so each goes through `summarise` as it arrives and is then dropped. */
export function scoreTexts<D extends Input, T>(
  classifier: Classifier,
  documents: readonly D[],
  { runner, progress }: Context,
  summarise: (scored: ScoredText, document: D) => T,
): Promise<T[]> {
  const advance = progress("Scoring", documents.length);
  return inSpans(documents.length, runner, async (start, end) => {
    const scored = await runner.run(scoreTextsTask, {
      classifier,
      texts: textsOf(documents.slice(start, end), neededBy(classifier).sets),
    });
    advance(end - start);
    return scored.map((each, index) => summarise(each, documents[start + index]!));
  });
}

/** As `scoreTexts`, for documents that have been read already. */
export function scoreSamples<S extends Sample, T>(
  classifier: Classifier,
  samples: readonly S[],
  { runner, progress }: Context,
  summarise: (scored: ScoredText, sample: S) => T,
): Promise<T[]> {
  const advance = progress("Scoring", samples.length);
  return inSpans(samples.length, runner, async (start, end) => {
    const span = samples.slice(start, end);
    const scores = await runner.run(scoreFeaturesTask, {
      classifier,
      documents: span.map(({ features, readings }) => ({ features, readings })),
    });
    advance(span.length);
    return span.map((sample, index) => summarise({ facts: sample, scores: scores[index]! }, sample));
  });
}
