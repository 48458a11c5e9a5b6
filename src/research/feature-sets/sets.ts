import { named } from "../../core/named.ts";
import type { FeatureSet } from "../../style/views/feature-set.ts";
import { authorSimilarity } from "./author-similarity.ts";
import { authorTraits } from "./author-traits.ts";
import { characterNgrams } from "./character-ngrams.ts";
import { codeLayout } from "./code/code-layout.ts";
import { codeLexical } from "./code/code-lexical.ts";
import { syntaxTree } from "./code/syntax-tree.ts";
import { elenbogenSeliya } from "./elenbogen-seliya.ts";
import { encoderColumns } from "./encoder.ts";
import { lexicalDiversity } from "./lexical-diversity.ts";
import { printableCharacters } from "./printable-characters.ts";
import { proseStyle } from "./prose/prose-style.ts";
import { proseTerms } from "./prose/prose-terms.ts";
import { scapProfiles } from "./scap-profiles.ts";
import { sideAttributes } from "./side-attributes.ts";
import { signatureWords } from "./signature-words.ts";
import { softwareMetrics } from "./software-metrics.ts";
import { dynamic } from "./sundae/dynamic.ts";
import { staticStyle } from "./sundae/static-style.ts";
import { tokenNgrams } from "./token-ngrams.ts";
import { viewPresence } from "./view-presence.ts";
import { wordTfidf } from "./word-tfidf.ts";

/** Each is given only the readings and the state that it made itself, which the types cannot say. */
export const featureSets = [
  softwareMetrics,
  tokenNgrams,
  lexicalDiversity,
  authorSimilarity,
  sideAttributes,
  characterNgrams,
  authorTraits,
  signatureWords,
  printableCharacters,
  wordTfidf,
  scapProfiles,
  elenbogenSeliya,
  viewPresence,
  proseStyle,
  proseTerms,
  codeLexical,
  codeLayout,
  syntaxTree,
  staticStyle,
  dynamic,
  encoderColumns,
] as readonly FeatureSet[];

export function featureSetNamed(name: string): FeatureSet {
  return named("feature set", featureSets, name);
}
