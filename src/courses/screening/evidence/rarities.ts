// Constructs, calls and libraries that are new to a student and rare in the class.

import { findLanguage } from "../../../syntax/languages.ts";
import type { SourceText } from "../../copies/tokens.ts";
import type { OwnFile } from "../own-work.ts";
import { bareCode } from "./bare-code.ts";
import { constructsOf } from "./constructs.ts";
import type { Rarity } from "./schema.ts";

/** Something is rare if no more than this share of classmates use it. */
const RARE_SHARE: number = 0.15;
const MOST_RARITIES: number = 8;
const CALL: RegExp = /(?<![\w$\u0080-\uffff])[A-Za-z_]\w{1,59}(?= ?\()/g;
const LIBRARY: RegExp =
  /(?<=^[ \t]*(?:#[ \t]*include ?<|import (?:static )?|from |using |use ))[\w./:+]{1,60}/gm;
const LIBRARY_LINE: RegExp = /^[ \t]*(?:#[ \t]*include|import|from|using|use)\b.*/gm;
/** A name after a type or a word such as `def`, which is being defined and not called. */
const DEFINITION: RegExp =
  /\b(?!(?:return|else|new|in|of|is|if|elif|while|and|or|not|await|yield|throw|raise|with|assert|case|print|from)\b)\w+(?:[>\]]*[ \t]+|[*&]+ +| +[*&]+|::)(\w+) ?\(/g;

type Use = Pick<Rarity, "kind" | "name">;

const keyOf = ({ kind, name }: Use): string => `${kind} ${name}`;

/** What a piece of bare code uses, by key. */
function usesIn(code: string, language: string): Map<string, Use> {
  const libraries = (code.match(LIBRARY_LINE) ?? []).flatMap((line) => line.match(LIBRARY) ?? []);
  const uses = [
    ...constructsOf(language).flatMap(({ name, pattern }): Use[] =>
      pattern.test(code) ? [{ kind: "construct", name }] : [],
    ),
    ...libraries.map((name): Use => ({ kind: "library", name })),
    ...[...new Set(code.match(CALL))].map((name): Use => ({ kind: "call", name })),
  ];
  return new Map(uses.map((use) => [keyOf(use), use]));
}

/** Starter code counts, since a student who was given something has met it. */
function keysIn(files: readonly SourceText[]): Set<string> {
  return new Set(files.flatMap((file) => [...usesIn(bareCode(file), file.language).keys()]));
}

/** How many students use each thing. */
export function countUsers(students: Iterable<readonly SourceText[]>): Map<string, number> {
  const users = new Map<string, number>();
  for (const files of students) for (const key of keysIn(files)) users.set(key, (users.get(key) ?? 0) + 1);
  return users;
}

export interface RarityInput {
  /** Each file, with the lines (from 0) to look in. */
  readonly places: ReadonlyMap<OwnFile, Iterable<number>>;
  /** All that the student handed in, whose own functions are no library's. */
  readonly handedIn: readonly SourceText[];
  readonly known: readonly SourceText[];
  readonly sample: readonly SourceText[];
  /** From `countUsers`, this student included. */
  readonly users: ReadonlyMap<string, number>;
  readonly classmates: number;
}

/** The rarest first. */
export function raritiesIn({ places, handedIn, known, sample, users, classmates }: RarityInput): Rarity[] {
  const [seen, inSample] = [keysIn(known), keysIn(sample)];
  const defined = new Set(
    handedIn.flatMap((file) =>
      [...bareCode(file).replaceAll("std::", "").matchAll(DEFINITION)].map(([, name]) => name!),
    ),
  );
  const found: Rarity[] = [];
  for (const [file, numbers] of places) {
    const code = bareCode(file);
    const lines = code.split("\n");
    const keywords = findLanguage(file.language)?.keywords ?? [];
    // What also stands without an argument list is a variable, a parameter or a member.
    const isForeign = (name: string): boolean =>
      !defined.has(name) &&
      !keywords.includes(name) &&
      !new RegExp(`\\b${name}\\b(?! ?\\()`).test(code.replace(LIBRARY_LINE, ""));
    for (const number of numbers) {
      for (const [key, use] of usesIn(lines[number]!, file.language)) {
        if (seen.has(key)) continue;
        seen.add(key);
        const others = Math.max(0, (users.get(key) ?? 0) - 1);
        if (others > RARE_SHARE * classmates || (use.kind === "call" && !isForeign(use.name))) continue;
        found.push({
          ...use,
          file: file.name,
          line: number + 1,
          classmates: others,
          ...(inSample.has(key) && { inSample: true }),
        });
      }
    }
  }
  return found.sort((a, b) => a.classmates - b.classmates).slice(0, MOST_RARITIES);
}
