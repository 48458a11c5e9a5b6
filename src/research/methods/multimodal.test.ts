import { expect, test } from "vitest";
import { syntheticPosts } from "../../../test/synthetic/posts.fixture.ts";
import { context, knownWork } from "../../platform/threads/context.fixture.ts";
import { fitClassifier } from "../../style/models/fit-classifier.ts";
import { scoreTexts } from "../../style/models/scoring.ts";
import { observeAll } from "../evaluation/observe-all.ts";
import { checkedRecipe } from "../recipes/checked-recipe.ts";
import { chooseMethod } from "./choice.ts";

const posts = syntheticPosts({ authors: 4, tasks: 5 });
const variant = (choice) => chooseMethod({ method: "multimodal", ...choice });
const CHOICES = [{}, { modality: "code" }, { modality: "prose" }, { fusion: "late" }, { fusion: "hybrid" }];

test("every modality, fusion and learner shares three selections, and scores as it would alone", async () => {
  const methods = ["forest", "gaussian-bayes"].flatMap((learner) =>
    CHOICES.map((each) => variant({ ...each, learner })),
  );
  const observed = async (some, using) => {
    const works = await knownWork(posts, some[0]);
    const trial = { train: works.slice(6), test: works.slice(0, 6), strangers: [], seed: 1 };
    return (await observeAll(some, [trial], {}, using)).map(([{ predictions }]) =>
      predictions.map(({ ranked }) => ranked),
    );
  };
  const stages = [];
  const progress = (stage) => {
    stages.push(stage);
    return () => {};
  };
  const together = await observed(methods, { ...context, progress });
  expect(stages.filter((stage) => stage === "Selecting columns")).toHaveLength(3);
  for (const at of [1, 4, 8]) expect(await observed([methods[at]], context)).toEqual([together[at]]);
});

test("late fusion leaves a document with one part to that part's learner", async () => {
  const scores = async (choice, texts) => {
    const method = variant(choice);
    const { classifier } = await fitClassifier(method, await knownWork(posts, method), { seed: 1 }, context);
    return scoreTexts(classifier, texts, context, ({ scores }) => [...scores.byClass]);
  };
  const texts = [
    { source: posts[0].source.split("~~~")[0], language: "markdown" },
    { source: "int x;", language: "c" },
  ];
  const [late, prose, code] = [
    await scores({ fusion: "late" }, texts),
    await scores({ modality: "prose" }, texts),
    await scores({ modality: "code" }, texts),
  ];
  expect(late).toEqual([prose[0], code[1]]);
  expect(new Set(prose[1]).size).toBe(1);
});

test.each(CHOICES)("with %o it is a recipe that can be saved as JSON", (choice) => {
  expect(checkedRecipe(JSON.parse(JSON.stringify(variant(choice))))).toEqual(variant(choice));
});

test.each([
  [{ modality: "text" }, /Choose from: fused, prose, code/],
  [{ modality: "prose", fusion: "late" }, /nothing to fuse/],
  [{ method: "char-traits", fusion: "late" }, /--method multimodal/],
  [{ features: ["code"], modality: "prose" }, /all its features/],
])("%o is refused", (choice, cause) => {
  expect(() => variant(choice)).toThrow(cause);
});

test("late fusion with no group to answer is refused", () => {
  expect(() => checkedRecipe({ ...variant({}), learner: { name: "late-fusion" } })).toThrow(
    /each group a learner/,
  );
});
