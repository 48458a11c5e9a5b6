import type { MethodCatalogue } from "../../style/methods/catalogue.ts";
import { featureSetNamed } from "../feature-sets/sets.ts";
import { checkedRecipe } from "../recipes/checked-recipe.ts";
import { fitRecipe } from "../recipes/fitting.ts";
import { editMatcherRecipe, embedAll, placeByMatcher } from "../recipes/matching.ts";
import { scoreRecipe } from "../recipes/scoring.ts";
import { fitWeightedVoter } from "../recipes/vote-weight.ts";
import { addVotes, voterVectors } from "../recipes/voter.ts";
import { chooseMethod } from "./choice.ts";
import { chooseContenders } from "./contenders.ts";
import { withDynamic, withEncoder } from "./supplements.ts";

/** All that `train`, `attribute`, `verify` and `enrol` know of the papers' methods. */
export const catalogue: MethodCatalogue = {
  methods: {
    checkRecipe: checkedRecipe,
    choose: chooseMethod,
    chooseForCorpus({ method, learner, features, sideAttributes, modality = "fused", fusion }) {
      const contendersFor = chooseContenders({ method, learner, features, sideAttributes, modality, fusion });
      return (documents) => contendersFor(documents)[0]!.method;
    },
    withDynamic,
    withEncoder,
  },
  recipes: { featureSet: featureSetNamed, fit: fitRecipe, score: scoreRecipe },
  matchers: { embed: embedAll, edit: editMatcherRecipe, place: placeByMatcher },
  voters: { fit: fitWeightedVoter, addVotes, embed: voterVectors },
};
