import { PROGRAMMING_WORDS } from "../../anonymity/programming-words.ts";

/** Takes a word in lower case. */
export type IsEnglish = (word: string) => boolean;

/** Both halves of a run-together word need this many letters, or most words of any language would pass. */
const SHORTEST_HALF: number = 4;

let loaded: Promise<IsEnglish> | undefined;

async function load(): Promise<IsEnglish> {
  const [wink, model] = await Promise.all([import("wink-nlp"), import("wink-eng-lite-web-model")]);
  const lexicon = wink.default(model.default, []).readDoc("");
  const isListed = (word: string): boolean => PROGRAMMING_WORDS.has(word) || !lexicon.isOOV(word);
  return (word) => {
    if (isListed(word) || isListed(word.replace(/s$/, ""))) return true;
    for (let cut = SHORTEST_HALF; cut <= word.length - SHORTEST_HALF; cut++)
      if (isListed(word.slice(0, cut)) && isListed(word.slice(cut))) return true;
    return false;
  };
}

/** The word list takes a third of a second to load, so a screening with no finding goes without. */
export function loadEnglish(): Promise<IsEnglish> {
  loaded ??= load();
  return loaded;
}
