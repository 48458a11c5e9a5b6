import type { Edit } from "../edits.ts";
import type { Language } from "../language.ts";
import type { Parse, Span } from "../parser.ts";

const DIRECTIVE: RegExp = /^[ \t]*#[ \t]*(?:define|pragma|undef)\b.*/gm;
const STRING_OR_COMMENT: RegExp = /"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|\/\*.*?(?:\*\/|$)|(\/\/.*)/g;

/** The C grammars take a comment that ends a directive for part of it. */
function afterDirectives(text: string): Span[] {
  return [...text.matchAll(DIRECTIVE)].flatMap((line) =>
    [...line[0].matchAll(STRING_OR_COMMENT)]
      .filter((match) => match[1] !== undefined)
      .map((match) => ({ start: line.index + match.index, end: line.index + line[0].length })),
  );
}

function isBlank(character: string | undefined): boolean {
  return character === " " || character === "\t";
}

/** Adds the blanks around each comment, and joins those that then touch. */
function widened(text: string, comments: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (let { start, end } of [...comments].sort((a, b) => a.start - b.start)) {
    // Some grammars end a line comment after its line break.
    if (text[end - 1] === "\n") end--;
    while (isBlank(text[start - 1])) start--;
    while (isBlank(text[end])) end++;
    const last = result.at(-1);
    if (last && start <= last.end) result[result.length - 1] = { ...last, end: Math.max(end, last.end) };
    else result.push({ start, end });
  }
  return result;
}

function removal(text: string, { start, end }: Span): Edit {
  const opensLine = start === 0 || text[start - 1] === "\n";
  const endsLine = end === text.length || text[end] === "\n";
  if (endsLine) return { start, end: opensLine ? Math.min(end + 1, text.length) : end, text: "" };
  return { start, end, text: opensLine ? /^[ \t]*/.exec(text.slice(start, end))![0] : " " };
}

/** A docstring may be all that a block holds, and a block cannot be empty. */
function emptiedBlocks(parse: Parse, statement: string): Map<number, Span> {
  const { typeNames, types, parents, starts, ends } = parse.tree();
  const removed = new Set(parse.comments().map(({ start }) => start));
  const emptied = new Map<number, Span>();
  const filled = new Set<number>([0]);
  for (let node = 1; node < types.length; node++) {
    const parent = parents[node]!;
    if (!removed.has(starts[node]!)) filled.add(parent);
    else if (typeNames[types[node]!] === statement)
      emptied.set(parent, { start: starts[node]!, end: ends[node]! });
  }
  for (const block of filled) emptied.delete(block);
  return emptied;
}

/** Takes out comments and docstrings, and the lines that they leave empty. */
export function commentEdits(text: string, { docstring, naming }: Language, parse: Parse): Edit[] {
  const hasDocstring = parse.comments().some(({ start }) => text[start] !== "#");
  const sole = docstring && hasDocstring ? [...emptiedBlocks(parse, docstring.statement).values()] : [];
  const replaced = new Set(sole.map(({ start }) => start));
  const comments = [
    ...parse.comments().filter(({ start }) => !replaced.has(start)),
    ...(naming.macros ? afterDirectives(text) : []),
  ];
  return [
    ...sole.map((span) => ({ ...span, text: "pass" })),
    ...widened(text, comments).map((span) => removal(text, span)),
  ];
}
