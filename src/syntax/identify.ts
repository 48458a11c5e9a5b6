import type { UnparsedLanguage } from "./language.ts";
import { findLanguage, languages, unparsedLanguages } from "./languages.ts";

export interface UnidentifiedFile {
  /** With forward slashes. */
  readonly path: string;
  readonly source: string;
  /** What its record or table calls the language. */
  readonly stated?: string;
}

const named: readonly UnparsedLanguage[] = [...languages, ...unparsedLanguages];
const SNIFFED_CHARACTERS: number = 16_384;

/** The proper name for a spelling such as "C++17", "py" or "Python 3". */
export function languageNamed(spelling: string): string | undefined {
  if (findLanguage(spelling)) return spelling;
  const word = spelling
    .trim()
    .toLowerCase()
    .replace(/(?<=[a-z+#])[ _-]?\d.*$/, "");
  const language =
    named.find(({ name }) => name === word) ??
    languages.find(({ aliases }) => aliases.includes(word)) ??
    named.find(({ extensions }) => extensions.includes(word.startsWith(".") ? word : `.${word}`));
  return language?.name;
}

/** Whether the file's extension belongs to a language that ductus parses. */
export function hasCodeExtension(path: string): boolean {
  const extension = extensionOf(path);
  return languages.some(({ extensions }) => extensions.includes(extension));
}

/** The language of each file. They are judged together, since a header has the language of the files around it. */
export function identifyLanguages(files: readonly UnidentifiedFile[], fallback?: string): string[] {
  const candidates = files.map(candidatesFor);
  const overall = new Map<string, number>();
  const byFolder = new Map<string, Map<string, number>>();
  files.forEach(({ path }, index) => {
    const [name, rival] = candidates[index]!;
    if (name === undefined || rival !== undefined) return;
    const nearby = byFolder.get(folderOf(path)) ?? new Map<string, number>();
    byFolder.set(folderOf(path), nearby);
    for (const counts of [overall, nearby]) counts.set(name, (counts.get(name) ?? 0) + 1);
  });
  return files.map(({ path }, index) => {
    const names = candidates[index]!;
    if (names.length < 2) return names[0] ?? fallback ?? "text";
    const asked = names.find((name) => name === fallback);
    if (asked !== undefined && extensionOf(path) === "") return asked;
    return commonest(names, byFolder.get(folderOf(path))) ?? asked ?? commonest(names, overall) ?? names[0]!;
  });
}

/** The languages that the file could be in, judged alone. The simplest comes first. */
function candidatesFor({ path, source, stated }: UnidentifiedFile): string[] {
  if (stated !== undefined) return [languageNamed(stated) ?? stated.trim().toLowerCase()];
  const extension = extensionOf(path);
  const opening = source.slice(0, SNIFFED_CHARACTERS);
  if (extension !== "") {
    const owners = named.filter(({ extensions }) => extensions.includes(extension)).map(({ name }) => name);
    return owners.length > 1 ? narrowByMarks(owners, opening) : owners;
  }
  return opening.startsWith("#!") ? byInterpreter(opening) : bySignature(opening);
}

function byInterpreter(opening: string): string[] {
  const programs = opening
    .split("\n", 1)[0]!
    .toLowerCase()
    .split(/[\s/!]+/)
    .map((word) => word.replace(/\d[\d.]*$/, ""));
  const language = named.find(({ interpreters }) => interpreters?.some((name) => programs.includes(name)));
  return language ? [language.name] : [];
}

function bySignature(opening: string): string[] {
  const signed = languages.filter(({ signatures }) => signatures.some((line) => line.test(opening)));
  const [language, rival] = signed.filter(({ name }) => !signed.some((other) => other.superset?.of === name));
  if (language === undefined || rival !== undefined) return [];
  const supersets = languages.filter(({ superset }) => superset?.of === language.name);
  return narrowByMarks([language.name, ...supersets.map(({ name }) => name)], opening);
}

function narrowByMarks(names: string[], opening: string): string[] {
  const marked = names.find((name) => findLanguage(name)?.superset?.marks.some((mark) => mark.test(opening)));
  return marked === undefined ? names : [marked];
}

function commonest(names: readonly string[], counts?: ReadonlyMap<string, number>): string | undefined {
  const count = (name: string): number => counts?.get(name) ?? 0;
  return names.filter((name) => count(name) > 0).sort((a, b) => count(b) - count(a))[0];
}

/** A trailing number, as in "submission.1042", is no extension. */
function extensionOf(path: string): string {
  return /(?<=[^/])\.[a-z][a-z\d+]*$/.exec(path.toLowerCase())?.[0] ?? "";
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}
