import { learnerNamed } from "../learners/learners.ts";
import { characters } from "../views/characters.ts";
import { outline } from "../views/outline.ts";
import { shape } from "../views/shape.ts";
import { words } from "../views/words.ts";
import type { ViewMethod } from "./method.ts";

/** The default: four views of the text, each with its own learned embedding. */
export const ductus: ViewMethod = {
  name: "ductus",
  views: [characters, words, shape, outline],
  learner: learnerNamed("embedding"),
};
