const WORD = "\\p{Lu}[\\p{L}\\p{M}'’.-]{0,30}";
const PARTICLE = "(?:d[aeiou]s?|de[lnr]|l[ae]|v[ao]n|bin|[ae]l)";
/** A pattern for capitalised words in a row, as a name is written. */
const WRITTEN_NAME: string = `${WORD}(?: (?:${PARTICLE} ){0,2}${WORD}){1,7}`;
const NAME: RegExp = new RegExp(`^${WRITTEN_NAME}$`, "u");

/** Whether a comment, or a part of it as in "Lab 2 - Ana Wren, 10432", is written as a name. Some titles are too. */
export function holdsBareName(comment: string): boolean {
  return comment.split(/\s[-|–]\s|[,()]/).some((part) => NAME.test(part.trim()));
}
