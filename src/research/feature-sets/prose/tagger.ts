import type { ItsFunction, WinkMethods } from "wink-nlp";
import { spans, sum } from "../../../core/lists.ts";

export interface TaggedWord {
  /** In lower case, with a contraction's parts spelt out. */
  readonly normal: string;
  /** A Universal Dependencies tag. */
  readonly tag: string;
  /** The Porter stem of its lemma. Missing for a stop word, a single letter, and a word that is not English. */
  readonly stem?: string;
}

export interface Tagged {
  readonly sentences: number;
  readonly words: readonly TaggedWord[];
}

interface English {
  readonly nlp: WinkMethods;
  readonly knows: (token: string) => boolean;
  readonly stem: (word: string) => string;
}

/** A word, with the dots and apostrophes inside it and a dot that may end an abbreviation; or a mark. */
const PIECE: RegExp = /[\p{L}\p{N}_]{1,100}(?:['.][\p{L}\p{N}_]{1,100}){0,20}\.?|\S/gu;
/** What the tagger guesses an unknown word's part of speech from. */
const ENDING: RegExp = /(?:ing|ed|ly|able|ive|ous|al|ize|ion|er|s)$/;
const MOST_PIECES_AT_ONCE = 5000;

let loading: Promise<English> | undefined;

async function loadEnglish(): Promise<English> {
  const [wink, model, { stemmer }] = await Promise.all([
    import("wink-nlp"),
    import("wink-eng-lite-web-model"),
    import("stemmer"),
  ]);
  const nlp = wink.default(model.default, ["sbd", "pos"]);
  const { isOOV } = nlp.readDoc("");
  return { nlp, knows: (token) => !isOOV(token), stem: stemmer };
}

/**
 * The tagger remembers each new token, and reads later texts differently for it. So that no file's reading depends
 * on those before it, the tagger gets only the words of its lexicon, and stand-ins for the others.
 */
function withinLexicon(piece: string, english: English): string {
  if (english.knows(piece)) return piece;
  const tail = /.(\.|'s)$/.exec(piece)?.[1];
  if (tail) return `${withinLexicon(piece.slice(0, -tail.length), english)} ${tail}`;
  if (/^[\d.]+$/.test(piece)) return "2";
  if (!/\p{L}/u.test(piece)) return "*";
  const lower = piece.toLowerCase();
  if (english.knows(lower)) return /^[A-Za-z]+$/.test(piece) ? piece : lower;
  return `${piece === lower ? "x" : "X"}qx${ENDING.exec(lower)?.[0] ?? ""}`;
}

function tagPassage(pieces: readonly string[], english: English): Tagged {
  const { nlp, knows, stem } = english;
  const document = nlp.readDoc(pieces.map((piece) => withinLexicon(piece, english)).join(" "));
  // The library's types do not admit its own `its.lemma`.
  const [normals, tags, lemmas, stops] = (["normal", "pos", "lemma", "stopWordFlag"] as const).map((name) =>
    document.tokens().out(nlp.its[name] as ItsFunction<string>),
  );
  const words = normals!.flatMap((normal, at) => {
    if (!/\p{L}/u.test(normal)) return [];
    const isTerm = !stops![at] && /^[a-z]{2,}$/.test(normal) && knows(normal);
    return { normal, tag: tags![at]!, stem: isTerm ? stem(lemmas![at]!.replaceAll(" ", "")) : undefined };
  });
  return { sentences: words.length > 0 ? document.sentences().length() : 0, words };
}

/** A blank line ends a sentence, so a heading is one. */
export async function tag(text: string): Promise<Tagged> {
  loading ??= loadEnglish();
  const english = await loading;
  const passages = text
    .replaceAll("’", "'")
    .split(/\n[^\S\n]*\n/)
    .flatMap((paragraph) => {
      const pieces = paragraph.match(PIECE) ?? [];
      return spans(pieces.length, MOST_PIECES_AT_ONCE).map((span) =>
        tagPassage(pieces.slice(...span), english),
      );
    });
  return {
    sentences: sum(passages.map(({ sentences }) => sentences)),
    words: passages.flatMap(({ words }) => words),
  };
}
