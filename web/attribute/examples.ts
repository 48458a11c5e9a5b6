import type { Job } from "../../src/server/contract/jobs.ts";
import type { ModelResource } from "../../src/server/contract/models.ts";
import type { RequestFor } from "../../src/server/contract/operations.ts";
import { get, post } from "../api/client.ts";
import { finished } from "../jobs/job.ts";
import { exampleCorpus } from "../library/library.ts";

/** `show` brings the corpus into view, so that its progress can be watched. */
export type ExampleStarter = (show: (corpus: string) => void) => Promise<Job>;

export const attributionExample: ExampleStarter = async (show) => {
  const corpus = await exampleCorpus("known");
  show(corpus.id);
  await finished(corpus.reading);
  let model = (await get<ModelResource[]>("/models")).find(
    (each) => each.corpus === corpus.id && each.kind === "authors",
  )?.id;
  if (!model) {
    const training = await post<Job>("/train", { corpus: corpus.id });
    show(corpus.id);
    model = (await finished(training)).model!;
  }
  return post("/attribute", {
    name: "Who wrote the five example files?",
    model,
    inputs: { example: "questioned" },
  } satisfies RequestFor<"attribute">);
};

export const verificationExample: ExampleStarter = async (show) => {
  const { id, reading } = await exampleCorpus("known");
  show(id);
  await finished(reading);
  return post("/verify", {
    name: "Is the example anagrams.py in the hand of heron?",
    known: { corpus: id },
    author: "heron",
    inputs: { example: "questioned/anagrams.py" },
    background: { corpus: id },
  } satisfies RequestFor<"verify">);
};
