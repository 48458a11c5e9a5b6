import { characters } from "../characters.ts";
import type { FeatureFamily, PortionName } from "../family.ts";
import { outline } from "../outline.ts";
import { shape } from "../shape.ts";
import { words } from "../words.ts";
import { frame, phrases } from "./word-choice.ts";

function within(portion: PortionName, family: FeatureFamily): FeatureFamily {
  return {
    name: `${portion}-${family.name}`,
    portion,
    extract: (source, sink) => family.extract(source[portion], sink),
  };
}

/** Views of a document's prose alone. They find nothing in plain code. */
export const proseFamilies: readonly FeatureFamily[] = [characters, phrases, frame, shape].map((family) =>
  within("prose", family),
);

/** Views of a document's code alone, without the prose around it. */
export const codeFamilies: readonly FeatureFamily[] = [characters, words, shape, outline].map((family) =>
  within("code", family),
);
