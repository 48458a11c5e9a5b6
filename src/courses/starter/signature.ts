import { holdsBareName } from "./bare-name.ts";
import { type CommentLine, commentLines } from "./comment-lines.ts";
import { firstCodeLine, headerOf } from "./header.ts";

/** A line that only says who handed a file in, or when. */
export interface SignatureLine {
  readonly number: number;
  /** `person` is a name, a number or an address; `hand-in` is a date, a course or the like. */
  readonly about: "person" | "hand-in";
  /** What follows the label, and where it begins in the line. */
  readonly value: string;
  readonly column: number;
  readonly frames: boolean;
}

const EMAIL: RegExp =
  /[\p{L}\p{M}\p{N}._%+-]{1,64}@[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63})*\.\p{L}{2,}/u;

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
const DAY = "\\d{1,2}(?:st|nd|rd|th)?";
const DATE = `(?:\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?|\\d\\d?[-/.]\\d\\d?[-/.](?:\\d\\d){1,2}|${MONTH} +${DAY},?(?: +[\\d:]{8})? +\\d{4}|(?:${DAY} +)?${MONTH},? +\\d{4})`;
const ONLY_DATE: RegExp = new RegExp(
  `^(?:(?:created|modified|updated|submitted|due)(?: on)? +)?(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? +)?${DATE}(?:[ ,T]+[\\d:]+ ?(?:[ap]m)?)?\\.?$`,
  "i",
);

const SEPARATOR = "(?:\\(s\\))?\\s*(?:[:：=]|\\s-\\s)\\s*";
/** Labels that mean a person whatever follows. */
const PERSON: RegExp = new RegExp(
  `^(?:@authors?\\b:?\\s*|(?:created|written|submitted|coded|made|modified|programmed) by\\b:?\\s*|(?:copyright|©)(?: \\(c\\))?[\\s\\d,-]+|@?(?:authors?|author name|programmer|partners?|(?:group|team) members|student'?s? ?(?:name|id|number|no\\.?|#)|(?:full|first|last|your) name|net ?id|matric\\w*(?: (?:number|no\\.?))?|roll (?:number|no\\.?)|autor(?:a|es)?|auteur|alun[oa]|alumn[oa]|matrikelnummer|автор|作者|姓名|学号|氏名|이름|학번)${SEPARATOR})`,
  "iu",
);
/** Labels that also document parameters and fields. What follows them must look like a name or a number. */
const PERHAPS_PERSON: RegExp = new RegExp(
  `^(?:(?:names?|surname|students?|by|id|uid|sid|login|user(?:name)?|e-?mail|github|nome|nombre|nom|n[uú]mero|имя)${SEPARATOR}|by\\s+)`,
  "iu",
);
const HAND_IN: RegExp = new RegExp(
  `^(?:@(?:date|since)\\b:?\\s*|@?(?:(?:due |submission )?date(?: created)?|due|created(?: on)?|submitted|(?:last )?(?:modified|updated)|course|section|semester|assignment|group|data|fecha|datum)${SEPARATOR})(?=.*\\d)`,
  "iu",
);
const DUNDER: RegExp =
  /^(__(?:authors?|email|maintainer|credits|student_?id)__\s*=\s*\[?["'])(.{1,200})["']\]?\s*$/;

const OPENS: RegExp = /^\s*(?:\/\*|"""|''')/;
const PARTICLES: RegExp = /^(?:and|e|y|on|d[aeiou]s?|del|der|den|la|le|van|von|bin|al|el)$/;
const TYPES: RegExp = /^(?:str|string|int|integer|optional|list|dict|any|none|the|an?)\b(?!\p{L})/iu;

function looksLikePerson(value: string, label: string, inHeader: boolean): boolean {
  if (EMAIL.test(value)) return true;
  const words = value.split(/[\s,;&()]+/).filter((word) => word !== "");
  if (words.length === 0 || words.length > 8 || (TYPES.test(value) && !/^An \p{Lu}/u.test(value)))
    return false;
  if (/[=[\]{}]/.test(value)) return false;
  if (words.every((word) => /^[^\p{Ll}]|\d/u.test(word) || PARTICLES.test(word)))
    return /^\p{Lu}/u.test(label) || inHeader;
  return inHeader && words.length <= 3 && /^\p{Lu}/u.test(label) && !/^by\s/i.test(label);
}

function signatureOf(
  { number, column, text, frames }: CommentLine,
  inHeader: boolean,
): SignatureLine | undefined {
  const after = (label: string, about: SignatureLine["about"]): SignatureLine => ({
    number,
    about,
    value: text.slice(label.length),
    column: column + label.length,
    frames,
  });
  const person = PERSON.exec(text)?.[0];
  if (person !== undefined) {
    const value = text.slice(person.length);
    // "author: who wrote the book" and "created by the parser" are documentation.
    const isProse = /^[^@]/.test(person) && /^\p{Ll}+(?: \p{Ll}+){3}|^(?:the|an?|str) /u.test(`${value} `);
    return isProse ? undefined : after(person, "person");
  }
  const perhaps = PERHAPS_PERSON.exec(text)?.[0];
  if (perhaps && looksLikePerson(text.slice(perhaps.length), perhaps, inHeader))
    return after(perhaps, "person");
  const handIn = HAND_IN.exec(text)?.[0];
  if (handIn && (inHeader || ONLY_DATE.test(text.slice(handIn.length)))) return after(handIn, "hand-in");
  if (ONLY_DATE.test(text)) return after("", "hand-in");
  // An address, or a student's number at the top of the file, with at most a name beside it.
  const rest = text.replace(EMAIL, "").replace(inHeader ? /\b[a-z]{0,4}\d{5,10}\b/i : /$/, "");
  const isName = /^[^\p{L}]*(?:(?:[\p{Lu}\p{Lo}][\p{L}\p{M}]*|d[aeo]s?|van|von)(?:[^\p{L}\p{M}]+|$)){0,6}$/u;
  return rest !== text && isName.test(rest) ? after("", "person") : undefined;
}

/** Finds the signature lines. `bareNames` adds comments above the code that could be a name with no label. */
export function signaturesIn(lines: readonly string[], bareNames: boolean = false): SignatureLine[] {
  const comments = commentLines(lines);
  const firstCode = firstCodeLine(lines, comments);
  const assigned = lines.flatMap((line, number): SignatureLine[] => {
    const [, label, value] = DUNDER.exec(line) ?? [];
    return label && value ? [{ number, about: "person", value, column: label.length, frames: false }] : [];
  });
  return comments
    .flatMap((comment): SignatureLine | [] => {
      const { text, ...place } = comment;
      const inHeader = place.number < firstCode;
      const isBare = bareNames && inHeader && holdsBareName(text);
      return signatureOf(comment, inHeader) ?? (isBare ? { ...place, about: "person", value: text } : []);
    })
    .concat(assigned);
}

/**
 * The lines (from 0) that only identify the person or the hand-in: a ghost-writer types the student's name too.
 * So do those of the header that say one of the `repeated` texts.
 * One that opens or closes a longer comment goes only if the whole comment does, so that the rest still parses.
 */
export function signatureLines(source: string, repeated: ReadonlySet<string> = new Set()): Set<number> {
  const lines = source.split("\n");
  const signatures = [
    ...signaturesIn(lines, true),
    ...headerOf(lines).filter(({ text }) => repeated.has(text)),
  ];
  const signed = new Set(signatures.map(({ number }) => number));
  const found = new Set(signatures.filter(({ frames }) => !frames).map(({ number }) => number));
  const isFrame = (line: string): boolean => /\/\*|\*\/|"""|'''/.test(line);
  const framing = new Set(signatures.filter(({ frames }) => frames).map(({ number }) => number));
  for (const number of framing) {
    const step = OPENS.test(lines[number]!) ? 1 : -1;
    const comment = [number];
    for (
      let at = number + step;
      at in lines && (signed.has(at) || !/[\p{L}\p{N}]/u.test(lines[at]!));
      at += step
    ) {
      comment.push(at);
      if (!isFrame(lines[at]!)) continue;
      for (const line of comment) found.add(line);
      break;
    }
  }
  return found;
}
