// Two models with dynamic features, trained on synthetic work with synthetic profiles, and the scores of the release
// that wrote them. Never write them again: if this test fails, users' models have changed their meaning.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { supplemented } from "../src/attribution/supplement.ts";
import { loadModel } from "../src/platform/store/load-model.ts";
import { context } from "../src/platform/threads/context.fixture.ts";
import { scoreTexts } from "../src/style/models/scoring.ts";

const stored = (name: string) => fileURLToPath(new URL(`models/${name}`, import.meta.url));
const { questioned: text, scores } = JSON.parse(readFileSync(stored("runs.json"), "utf8"));
const questioned = { ...text, attachments: { dynamic: { profile: text.profile, task: text.task } } };

test.each(["siamese", "run-vote"])(
  "a stored %s model scores as it did, without its runs and with them",
  async (name) => {
    const model = await loadModel(stored(`${name}.ductus`));
    for (const [at, { classifier }] of [model, supplemented(model)].entries()) {
      const [byClass] = await scoreTexts(classifier, [questioned], context, (scored) => [
        ...scored.scores.byClass,
      ]);
      expect(byClass).toEqual(scores[name][at].map((score) => expect.closeTo(score, 4)));
    }
  },
);
