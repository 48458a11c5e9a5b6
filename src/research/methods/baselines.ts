import { featureSet, learner } from "../recipes/parts.ts";
import type { ListedMethod } from "./listed.ts";

export const baselineMethods: readonly ListedMethod[] = [
  {
    summary: "how many of an author's commonest byte 6-grams a file shares (Frantzeskou and others, 2006)",
    method: { name: "scap", features: [featureSet("scap-profiles")], learner: learner("highest") },
  },
  {
    summary: "six plain measures, in a C4.5 tree (Elenbogen and Seliya, 2008)",
    method: {
      name: "elenbogen-seliya",
      features: [featureSet("elenbogen-seliya")],
      learner: learner("c4.5"),
    },
  },
  {
    summary: "logistic regression on counts of characters (AI-SOCO's baseline)",
    method: {
      name: "char-logistic",
      features: [featureSet("printable-characters")],
      learner: learner("logistic"),
    },
  },
  {
    summary: "the 25 nearest files by TF-IDF of words (AI-SOCO's baseline)",
    method: { name: "tfidf-knn", features: [featureSet("word-tfidf")], learner: learner("knn", { k: 25 }) },
    isScaled: true,
  },
];
