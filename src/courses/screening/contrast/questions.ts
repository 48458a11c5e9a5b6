import { commentLines } from "../../starter/comment-lines.ts";
import type { OwnFile } from "../own-work.ts";
import type { CodeElement } from "./code-element.ts";
import { plainQuestions, questionAbout } from "./question-text.ts";
import type { Question } from "./schema.ts";

const FEWEST: number = 3;
const MOST: number = 4;
/** Each look through the earlier work costs a pass over it. */
const MOST_LOOKED_UP: number = 30;

/** Input, output and entry points, which everyone writes without choosing. */
const ROUTINE: RegExp =
  /^(?:main|Main|_+\w+_+|f?print\w*|f?scan\w*|Print\w*|Write\w*|Read\w*|input|raw_input|log|open|close|read\w*|write|format|range|len|int|str)$/;

const marksIn = (code: string): number =>
  Math.min(6, code.match(/[<>!=]=|&&|\|\||\b(?:and|or|not)\b|[-+*/%<>[]/g)?.length ?? 0);

/** How much an answer would show, or 0 where there is nothing to ask. */
function interestOf(element: CodeElement): number {
  switch (element.kind) {
    case "function":
      return ROUTINE.test(element.name)
        ? 0
        : 7 + Math.min(2, element.parameters.length) + element.body.length / 2000;
    case "call":
      return ROUTINE.test(element.name) ? 0 : 8 + Math.min(element.name.length, 10) / 10;
    case "construct":
      return 7.5;
    case "loop":
      return 4 + marksIn(element.code.replace(/\+\+|--/g, ""));
    case "branch":
      return element.code.includes("__name__") ? 0 : 3 + 0.7 * marksIn(element.code);
    case "update":
      return element.code.includes("\n") ? 0 : 2.5 + 0.7 * marksIn(element.code);
    case "variable":
      // A loop counter needs no explaining, so asking about it shows nothing.
      return /^(?:[ijk_]|self|cls)$/.test(element.name) || element.uses < 2
        ? 0
        : 3 + Math.min(element.uses, 8) / 3;
  }
}

/** Leaves out the calls and constructs that the earlier work has too. */
function withoutFamiliar(elements: readonly CodeElement[], earlier: readonly OwnFile[]): CodeElement[] {
  const isNew = new Map<string, boolean>();
  return elements.filter((element) => {
    if (element.kind !== "call" && element.kind !== "construct") return true;
    const { name } = element;
    if (!isNew.has(name) && isNew.size < MOST_LOOKED_UP) {
      const word = new RegExp(`\\b${name.replace(/\W/g, ".")}\\b`);
      isNew.set(name, !earlier.some(({ source }) => source.includes(name) && word.test(source)));
    }
    return isNew.get(name);
  });
}

/** Three or four questions on the student's own lines among those `shown` (from 0), of different kinds, in the order of the lines. */
export function questionsOn(
  file: OwnFile,
  shown: ReadonlySet<number>,
  elements: readonly CodeElement[],
  earlier: readonly OwnFile[],
): Question[] {
  const ranked = elements
    .filter(({ line }) => shown.has(line) && !file.starterLines.has(line))
    .map((element) => ({ element, interest: interestOf(element) }))
    .filter(({ interest }) => interest > 0)
    .sort((a, b) => b.interest - a.interest)
    .map(({ element }) => element);
  const candidates = withoutFamiliar(ranked, earlier);
  const asked: { line: number; question: string }[] = [];
  const kinds = new Set<string>();
  // A second question of one kind only where there would be too few.
  for (const enough of [MOST, FEWEST]) {
    for (const element of candidates) {
      const kind = element.kind === "construct" ? "call" : element.kind;
      if (asked.length >= enough || (enough === MOST && kinds.has(kind))) continue;
      const question = questionAbout(element);
      if (asked.some((other) => other.line === element.line || other.question === question)) continue;
      kinds.add(kind);
      asked.push({ line: element.line, question });
    }
  }
  if (asked.length < FEWEST) {
    const texts = file.source.split("\n");
    const comments = new Set(commentLines(texts).map(({ number }) => number));
    const lines = [...shown].map((line) => ({ text: texts[line]!, line, isComment: comments.has(line) }));
    const own = lines.filter(({ text, line }) => /\w/.test(text) && !file.starterLines.has(line));
    const code = own.filter(({ isComment }) => !isComment);
    const isAsked = (line: number): number => Number(asked.some((other) => other.line === line));
    const plain = (code.length > 0 ? code : own).sort(
      (a, b) => isAsked(a.line) - isAsked(b.line) || b.text.length - a.text.length,
    );
    for (let at = 0; asked.length < FEWEST && plain.length > 0; at++) {
      const { text, line } = plain[at % plain.length]!;
      asked.push({ line, question: plainQuestions[at]!(text) });
    }
  }
  return asked
    .sort((a, b) => a.line - b.line)
    .map(({ line, question }) => ({ file: file.name, line: line + 1, question }));
}
