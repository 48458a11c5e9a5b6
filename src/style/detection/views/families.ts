import { memoised } from "../../../core/memoised.ts";
import { type ParsedSource, tokenisedCode } from "../../../syntax/source.ts";
import { characters } from "../../views/characters.ts";
import type { FeatureFamily } from "../../views/family.ts";
import { outline } from "../../views/outline.ts";
import { shape } from "../../views/shape.ts";
import { words } from "../../views/words.ts";
import { type NeutralText, neutralise } from "./neutral-text.ts";

interface NeutralSource extends Pick<NeutralText, "origins"> {
  readonly parsed: ParsedSource;
}

const neutralSourceOf = memoised((source: ParsedSource): NeutralSource => {
  const { text, origins } = neutralise(source.text);
  return { origins, parsed: tokenisedCode(text, source.language) };
});

function neutral(family: FeatureFamily): FeatureFamily {
  return {
    name: `neutral-${family.name}`,
    extract(source, sink): void {
      const { parsed, origins } = neutralSourceOf(source);
      family.extract(parsed, {
        add: (key, start, end) => sink.add(key, origins[start]!, origins[Math.max(start, end - 1)]! + 1),
      });
    },
  };
}

/** Blind to tabs, indentation, trailing spaces and the final line break. Only these may decide a verdict. */
export const detectionFamilies: readonly FeatureFamily[] = [characters, words, shape, outline].map(neutral);
