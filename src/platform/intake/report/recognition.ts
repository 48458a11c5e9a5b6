import type { FoundSource } from "../finding.ts";

/** A project's own papers, which are mostly copied or generated. */
const PAPERWORK: RegExp =
  /^(read[_ -]?me|(un)?licen[cs]e|copying|notice|authors|contribut(ors|ing)|change(log|s)|code.of.conduct|cmakelists|requirements)([-_.][^/]*)?$/i;
const DATA_NAME: RegExp =
  /^(in|out|input|output|expected|sample|test|data|corpus|words|log|receipt)s?([\d_. -].*)?$/i;
const DATA_FOLDER: RegExp = /^(data|inputs?|outputs?|tests?|testdata|fixtures|samples|resources|assets)$/i;
const BORROWED: RegExp =
  /permission is hereby granted|general public license|apache license|redistribution and use in source|mozilla public license|project gutenberg|lorem ipsum|^(date submitted|(submission|confirmation) (id|number|receipt)):/im;
/** A program may quote its whole task in a comment, but a report does not begin like a program. */
const OPENS_AS_CODE: RegExp = /^\s*("""|'''|\/[*/]|#!|#include|(import|from|def|package|using) )/;
const WORD: RegExp = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}]+/gu;
const SAMPLED_CHARACTERS: number = 20_000;
const FEWEST_WORDS: number = 30;

export function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function isProjectPaper(name: string): boolean {
  return PAPERWORK.test(name) && !/^requirements.*\.(pdf|docx|md)$/i.test(name);
}

/** Sentences of words, in any language: not code, numbers, a list or a log. */
export function readsAsProse(whole: string): boolean {
  const text = whole.slice(0, SAMPLED_CHARACTERS);
  const words = wordsIn(text);
  const lines = text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "");
  const sentences = text.match(/[\p{L}\p{M}\d)"”’][.!?।؟](\s|$)|[。！？]/gu)?.length ?? 0;
  const likeCode = lines.filter((line) =>
    /[;{}]$|^(#include|\/\/|\/\*|def |import )|\w ?[-+]?= ?\S/.test(line),
  );
  return (
    words.length >= Math.max(FEWEST_WORDS, 4 * lines.length) &&
    words.join("").length >= 0.8 * text.replace(/\s+|[-=_*]{3,}/g, "").length &&
    sentences >= Math.max(2, words.length / 80) &&
    likeCode.join("").length <= lines.join("").length / 3 &&
    !OPENS_AS_CODE.test(text) &&
    !BORROWED.test(text.slice(0, 3000))
  );
}

/**
 * The language that a file has as a report, if it is one. `segments` lead to it, and `code` was handed
 * in with it: a text that the code names is that code's data.
 */
export function reportLanguage(
  { source, language }: FoundSource,
  segments: readonly string[],
  code: readonly FoundSource[],
): "prose" | "markdown" | undefined {
  const name = segments.at(-1) ?? "";
  if (language === "prose") return "prose";
  if (isProjectPaper(name)) return undefined;
  if (/\.(md|markdown)$/i.test(name)) return /\S/.test(source) ? "markdown" : undefined;
  if (!/\.txt$/i.test(name) || DATA_NAME.test(name) || DATA_FOLDER.test(segments.at(-2) ?? ""))
    return undefined;
  const isOpened = (file: FoundSource): boolean =>
    [`${name}"`, `${name}'`].some((end) => file.source.includes(end));
  return readsAsProse(source) && !code.some(isOpened) ? "prose" : undefined;
}
