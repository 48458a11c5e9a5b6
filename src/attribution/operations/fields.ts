// The fields that the operations on models share.

import { field } from "../../platform/operation/field.ts";
import * as value from "../../platform/operation/values.ts";

export const modelField = field(value.model, {
  flag: "<model>",
  help: 'a file made by "ductus train"',
  role: "model",
  http: true,
});

/** A model that is changed is read afresh, since a loaded copy could undo a change made since. */
export const changedModelFields = {
  model: field(value.path, { flag: "<model>", help: 'a file made by "ductus train"', role: "model" }),
  output: field(value.path.optional(), {
    flag: "-o, --output <model>",
    help: "the model file to write",
    role: "output",
    unlessSet: "the model itself",
  }),
};

export const strangerRateField = field(value.share.optional(), {
  flag: "--stranger-rate <share>",
  help: "the most of strangers' files that may get a name",
  unlessSet: "the model's",
  http: true,
});

export const hardenField = field(value.toggle.default(false), {
  flag: "--harden",
  help: "also learn from disguised copies; several times slower",
  http: true,
});

export const methodFields = {
  method: field(value.method.optional(), {
    flag: "--method <name>",
    help: "one of `ductus methods`, or a recipe.json",
    unlessSet: "ductus",
    role: "method",
    http: true,
  }),
  learner: field(value.text.optional(), {
    flag: "--learner <name>",
    help: "in place of the method's own learner",
    http: true,
  }),
  modality: field(value.text.optional(), {
    flag: "--modality <name>",
    help: "prose or code, to read only that part of each document",
    unlessSet: "fused",
    http: true,
  }),
  fusion: field(value.text.optional(), {
    flag: "--fusion <name>",
    help: "how multimodal joins the two: early, late or hybrid",
    unlessSet: "early",
    http: true,
  }),
  features: field(value.commaList(value.text).optional(), {
    flag: "--features <names>",
    help: "in place of the method's own feature sets, joined by commas",
    http: true,
  }),
  sideAttributes: field(value.commaList(value.text).optional(), {
    flag: "--side-attributes <names>",
    help: "also use these columns of the corpus as features, joined by commas",
    http: true,
  }),
};
