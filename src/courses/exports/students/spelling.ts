import { tidyName } from "../../../platform/intake/assemble.ts";

/** The same for spellings that differ only in case, spacing or Unicode form, or as spreadsheets change numbers. */
export function folded(text: string): string {
  const plain = tidyName(text.normalize("NFKC")).toUpperCase().toLowerCase().normalize();
  return /^0*(\d+)(\.0+)?$/.exec(plain)?.[1] ?? plain;
}

/** "Ana Ruiz", for "Ruiz, Ana". */
export function givenNameFirst(name: string): string {
  const [family, given, more] = name.split(",");
  return given && more === undefined ? tidyName(`${given} ${family}`) : name;
}

/** The words of a name, without accents or punctuation. */
export function wordsOf(name: string): string[] {
  return folded(name)
    .normalize("NFD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .split(/[^\p{L}\p{M}\d]+/u)
    .filter((word) => word !== "");
}

/** The words run together, starting from each in turn: "anaruiz", and Canvas's "ruizana". */
export function runTogether(name: string): string[] {
  const words = wordsOf(name.replace(/@.*/, "")).slice(0, 12);
  return words.map((_, start) => [...words.slice(start), ...words.slice(0, start)].join(""));
}

/** What Moodle's anonymous marking calls someone, whatever its language. */
export function participantName(number: string): string {
  return `Participant ${number}`;
}
