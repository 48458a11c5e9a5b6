import { type Dialect, HASH_COMMENTS, MARKUP_COMMENTS, SLASH_COMMENTS } from "./dialect.ts";
import type { Language, UnparsedLanguage } from "./language.ts";
import { c } from "./languages/c.ts";
import { cpp } from "./languages/cpp.ts";
import { csharp } from "./languages/csharp.ts";
import { go } from "./languages/go.ts";
import { java } from "./languages/java.ts";
import { javascript } from "./languages/javascript.ts";
import { kotlin } from "./languages/kotlin.ts";
import { otherFormats, otherLanguages } from "./languages/other.ts";
import { python } from "./languages/python.ts";
import { rust } from "./languages/rust.ts";
import { typescript } from "./languages/typescript.ts";

/** The languages of the first release. Model files rely on this list, so it never changes. */
export const firstLanguages: readonly Language[] = [
  c,
  cpp,
  python,
  java,
  javascript,
  typescript,
  go,
  rust,
  csharp,
];

/** The languages that ductus parses. */
export const languages: readonly Language[] = [...firstLanguages, kotlin];

/** A language leaves this list when it gets a parser. */
export const unparsedLanguages: readonly UnparsedLanguage[] = [
  { name: "css", extensions: [".css", ".scss"], dialect: { ...SLASH_COMMENTS, lineComments: [] } },
  { name: "dart", extensions: [".dart"] },
  {
    name: "haskell",
    extensions: [".hs"],
    interpreters: ["runghc", "runhaskell"],
    dialect: { lineComments: ["--"], blockComments: [["{-", "-}"]], loneApostrophes: true },
  },
  { name: "html", extensions: [".html", ".htm"], dialect: MARKUP_COMMENTS },
  { name: "json", extensions: [".json"] },
  {
    name: "lua",
    extensions: [".lua"],
    interpreters: ["lua"],
    dialect: { lineComments: ["--"], blockComments: [["--[[", "]]"]] },
  },
  { name: "markdown", extensions: [".md", ".markdown"], dialect: MARKUP_COMMENTS },
  {
    name: "pascal",
    extensions: [".pas"],
    dialect: {
      lineComments: ["//"],
      blockComments: [
        ["{", "}"],
        ["(*", "*)"],
      ],
    },
  },
  { name: "perl", extensions: [".pl", ".pm"], interpreters: ["perl"], dialect: HASH_COMMENTS },
  {
    name: "php",
    extensions: [".php"],
    interpreters: ["php"],
    dialect: { ...SLASH_COMMENTS, lineComments: ["//", "#"] },
  },
  // A report with no code.
  { name: "prose", extensions: [], dialect: { lineComments: [] } },
  { name: "r", extensions: [".r"], interpreters: ["rscript"], dialect: HASH_COMMENTS },
  {
    name: "ruby",
    extensions: [".rb"],
    interpreters: ["ruby"],
    dialect: { ...HASH_COMMENTS, blockComments: [["=begin", "=end"]] },
  },
  { name: "scala", extensions: [".scala"] },
  {
    name: "shell",
    extensions: [".sh", ".bash", ".zsh"],
    interpreters: ["sh", "bash", "dash", "zsh"],
    dialect: HASH_COMMENTS,
  },
  { name: "sql", extensions: [".sql"], dialect: { ...SLASH_COMMENTS, lineComments: ["--"] } },
  { name: "swift", extensions: [".swift"] },
  // People save code under ".txt", so that extension says nothing.
  { name: "text", extensions: [] },
  { name: "xml", extensions: [".xml"], dialect: MARKUP_COMMENTS },
  { name: "yaml", extensions: [".yml", ".yaml"], dialect: HASH_COMMENTS },
];

/** Returns nothing for a language that ductus has no parser for. */
export function findLanguage(name: string): Language | undefined {
  return languages.find((language) => language.name === name);
}

/** The name as people write it. */
export function languageTitle(name: string): string {
  return findLanguage(name)?.title ?? name.replace(/^./, (first) => first.toUpperCase());
}

/** The dialect of any language, with a parser or without. One that states none is read like Java. */
export function dialectOf(name: string | undefined): Dialect {
  const all = [...languages, ...unparsedLanguages, ...otherLanguages, ...otherFormats];
  return all.find((language) => language.name === name)?.dialect ?? SLASH_COMMENTS;
}
