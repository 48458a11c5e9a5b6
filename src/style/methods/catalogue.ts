// The papers' methods lie in research/, which this folder may not import. src/library supplies them through this
// interface. They load when one is first needed, so using a model of the default method never loads them.

import type { AuthoredDocument } from "../../core/document.ts";
import type { Context, Host } from "../../core/runtime.ts";
import type { GalleryEdit } from "../embedding/gallery.ts";
import type { Scores } from "../learners/learner.ts";
import type { Voter } from "../models/classifier.ts";
import type { FittedRecipe } from "../models/fitted-recipe.ts";
import type { KnownWork } from "../models/known-work.ts";
import type { PairNetwork } from "../verification/pair-network.ts";
import type { FeatureSet } from "../views/feature-set.ts";
import type { Readings } from "../views/sample.ts";
import type { Method, MethodChoice, Vote } from "./method.ts";
import type { Recipe } from "./recipe.ts";

/** Turns what a user asked for into a `Method`. Each refuses a name or setting that it does not know. */
export interface MethodChooser {
  /** A user's recipe, with the settings that it leaves out filled in. */
  checkRecipe(value: unknown): Recipe;
  choose(choice: MethodChoice): Method;
  /** Checks the names now. The default method's views and learner depend on the corpus, which is read later. */
  chooseForCorpus(choice: MethodChoice): (documents: readonly AuthoredDocument[]) => Method;
  /** What `--run` makes of a method. */
  withDynamic(method: Method): Method;
  /** What `--encoder` makes of a method. */
  withEncoder(method: Method): Method;
}

export interface RecipeEngine {
  featureSet(name: string): FeatureSet;
  fit(recipe: Recipe, works: readonly KnownWork[], seed: number, context: Context): Promise<FittedRecipe>;
  score(recipe: FittedRecipe, documents: readonly Readings[], host: Host): Promise<Scores[]>;
}

/** What only a recipe whose learner is the matcher can do. */
export interface MatcherEngine {
  embed(recipe: FittedRecipe, documents: readonly Readings[], context: Context): Promise<Float32Array[]>;
  edit(recipe: FittedRecipe, edit: GalleryEdit): FittedRecipe;
  /** Each document's vector and its score for each author, and the network that compares two vectors. */
  place(
    recipe: FittedRecipe,
    documents: readonly Readings[],
    host: Host,
  ): Promise<{ vector: Float32Array; scores: Float32Array; network: PairNetwork }[]>;
}

export interface VoterEngine {
  /** `method` is the one that the voter is to stand beside. */
  fit(
    vote: Vote,
    method: Method,
    works: readonly KnownWork[],
    seed: number,
    context: Context,
  ): Promise<Voter>;
  /** Changes the `scores` in place. */
  addVotes(
    voter: Voter,
    documents: readonly Readings[],
    scores: readonly Scores[],
    host: Host,
  ): Promise<void>;
  embed(voter: Voter, documents: readonly Readings[]): Float32Array[];
}

export interface MethodCatalogue {
  readonly methods: MethodChooser;
  readonly recipes: RecipeEngine;
  readonly matchers: MatcherEngine;
  readonly voters: VoterEngine;
}

let load: (() => Promise<MethodCatalogue>) | undefined;
let loaded: Promise<MethodCatalogue> | undefined;

export function supplyCatalogue(loader: () => Promise<MethodCatalogue>): void {
  load = loader;
}

export function openCatalogue(): Promise<MethodCatalogue> {
  if (!load)
    throw new Error("No catalogue was supplied. Each entry point must import src/library/catalogue.ts.");
  loaded ??= load();
  return loaded;
}
