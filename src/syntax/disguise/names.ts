import { indicesByValue, pick } from "../../core/lists.ts";
import type { Edit } from "../edits.ts";
import type { Language } from "../language.ts";
import type { Parse } from "../parser.ts";
import { type Mention, mentionsIn } from "./mentions.ts";

/** Without types, it is not always clear what a name refers to. Such a name is kept everywhere. */
function toRename(mentions: readonly Mention[]): readonly Mention[] {
  const declared = new Set(mentions.map(({ declares }) => declares));
  if (declared.has("macro")) return mentions;
  if (!declared.has("function") && !declared.has("variable")) return [];
  if (mentions.some(({ isFixed }) => isFixed)) return [];
  // A variable "max" in one function, and the library's max() in another.
  if (!declared.has("function") && mentions.some(({ isCalled }) => isCalled)) return [];
  const plain = mentions.filter(({ isQualified }) => !isQualified);
  return plain.length < mentions.length && mentions.some(({ isMember }) => isMember) ? [] : plain;
}

/** Calls what the file declares v1, v2… in order of first mention. One word gets one new name throughout. */
export function nameEdits(text: string, { naming, keywords }: Language, parse: Parse): Edit[] {
  const mentions = mentionsIn(text, parse.tree(), naming);
  const words = indicesByValue(mentions.map(({ start, end }) => text.slice(start, end)));
  const renamed = new Map<string, readonly Mention[]>();
  for (const [word, indices] of words) {
    const some =
      naming.reserved.test(word) || keywords.includes(word) ? [] : toRename(pick(mentions, indices));
    if (some.length > 0) renamed.set(word, some);
  }
  let count = 0;
  return [...renamed.values()].flatMap((some) => {
    do count++;
    while (words.has(`v${count}`) && !renamed.has(`v${count}`));
    return some.map(({ start, end }) => ({ start, end, text: `v${count}` }));
  });
}
