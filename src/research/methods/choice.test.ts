import { describe, expect, test } from "vitest";
import { checkedRecipe } from "../recipes/checked-recipe.ts";
import { featureSet, learner } from "../recipes/parts.ts";
import { chooseMethod, withTokenNgrams } from "./choice.ts";

const names = (parts = []) => parts.map(({ name }) => name);

describe("another learner", () => {
  test("takes its paper's settings, and the scaling that it needs", () => {
    const method = chooseMethod({ method: "metrics-ngrams", learner: "Linear-SVM" });
    expect(method).toMatchObject({
      name: "metrics-ngrams + linear-svm",
      learner: { settings: { scheme: "one-vs-one" } },
    });
    expect(names(method.steps)).toEqual(["standardise"]);
    expect(names(chooseMethod({ method: "char-traits", learner: "multinomial-bayes" }).steps)).toEqual([
      "drop-constant",
      "min-max",
    ]);
    expect(names(chooseMethod({ method: "tfidf-knn", learner: "linear-svm" }).steps)).toEqual([]);
  });

  test("gets the default method's views as columns", () => {
    const { features } = chooseMethod({ learner: "forest", features: ["shape"] });
    expect(features).toMatchObject([{ name: "views", settings: { families: ["shape"] } }]);
  });

  test("changes nothing if it is the method's own", () => {
    expect(chooseMethod({ method: "char-traits", learner: "forest" })).toBe(
      chooseMethod({ method: "char-traits" }),
    );
  });
});

test("features come in the method's order, however they are asked for", () => {
  const method = chooseMethod({ method: "metrics-ngrams", features: ["6-GRAMS", "metrics", "metrics"] });
  expect(names(method.features)).toEqual(["metrics", "6-grams"]);
  expect(withTokenNgrams(method, [4]).features[1].features[0].settings.lengths).toEqual([4]);
  expect(withTokenNgrams(chooseMethod({ method: "char-traits" }), [4])).toBeUndefined();
});

test.each([
  [{ learner: "svm" }, /no learner "svm". Choose from: embedding, .*forest/],
  [{ method: "char-traits", learner: "embedding" }, /takes views/],
  [{ method: "char-traits", features: ["metrics"] }, /Choose from: ngrams, traits/],
  [{ sideAttributes: ["region"] }, /--learner forest/],
])("%o is refused", (choice, cause) => {
  expect(() => chooseMethod(choice)).toThrow(cause);
});

describe("a user's recipe", () => {
  const plain = {
    name: "mine",
    features: [{ name: "diversity" }],
    learner: { name: "knn", settings: { k: 3 } },
  };

  test("gains the settings that it leaves out", () => {
    expect(checkedRecipe(plain)).toEqual({
      name: "mine",
      features: [featureSet("diversity")],
      steps: [],
      learner: learner("knn", { k: 3 }),
    });
  });

  test.each([
    [{ features: [] }, /features/],
    [{ learner: undefined }, /learner/],
    [{ step: [] }, /"step"/],
    [{ learner: { name: "knn", settings: { n: 3 } } }, /no setting "n".\nChoose from: k/],
    [{ learner: { name: "knn", settings: { k: "3" } } }, /"3" is no value for k/],
    [{ learner: { name: "forest", settings: { trees: 0 } } }, /trees/],
    [{ features: [{ name: "diversity" }, { name: "diversity" }] }, /two features named diversity/],
  ])("with %o is refused", (change, cause) => {
    expect(() => checkedRecipe({ ...plain, ...change })).toThrow(cause);
  });
});
