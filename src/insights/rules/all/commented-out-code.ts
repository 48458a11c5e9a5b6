import type { Language } from "../../../syntax/language.ts";
import type { Span } from "../../../syntax/parser.ts";
import type { ProgramTree } from "../../analysis/program.ts";
import type { Finding, Rule } from "../rule.ts";

/** Documentation, whose examples are meant to be there. */
const DOCUMENTATION: RegExp = /^(\/\*[*!]|\/\/[/!]|#!|[A-Za-z]*["'])/;
const INTRODUCES_EXAMPLE: RegExp =
  /\b(e\.g\.|examples?|usage|such as|like|equivalent|same as)\b|^>>>|^output:/i;
const LONGEST_LINE = 300;
const STRING: RegExp = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g;
const CALL: RegExp = /^(?![A-Z]\()[A-Za-z_][\w.[\]]*\(.*\)$/;
const ASSIGNMENT: RegExp = /^[A-Za-z_][\w.[\], +-]*?\s*(:|[-+*/%|&^]|\/\/)?=(?!=)\s*\S/;
const BRACED: RegExp =
  /[\w)\]>+-] ?;$|^(\} ?)?(if|for|while|switch|else|func|fn)\b.*\{$|^(if|while) ?\(.*\)$|^for ?\(.*;.*\)$|\) ?\{$|^# ?(include ?[<"]|define \w|pragma \w)/;
/** A line like this could be either code or prose. */
const NEUTRAL: RegExp = /^([\W_]*|else|break|continue|pass|return.{0,12})$/;

/** Three words in a row that are not keywords make a sentence. In a language without declared types, two do. */
function readsAsProse(code: string, { advice, keywords }: Language): boolean {
  const most = advice.isUntyped ? 1 : 2;
  const runs = code.match(/[\p{L}_][\p{L}\w]*(?: +[\p{L}\w]+)+/gu) ?? [];
  return runs.some((run) => {
    let inRow = 0;
    return run.split(/ +/).some((word) => {
      inRow = keywords.includes(word) || word === "print" ? 0 : inRow + 1;
      return inRow > most;
    });
  });
}

function isCode(line: string, language: Language): boolean {
  if (line.length > LONGEST_LINE) return false;
  const { dialect, advice } = language;
  const code = line.replace(STRING, '""').replace(dialect.indented ? /\s+#.*/ : /\s*\/\/.*/, "");
  if (!code.startsWith("#") && (readsAsProse(code, language) || /\.\.\.|[^\x20-\x7e\t]/.test(code)))
    return false;
  if (advice.notCodeLine?.test(code)) return false;
  if (advice.codeLine?.test(code)) return true;
  // With no semicolon, any other call is as likely to show how the next line is used.
  if (!dialect.indented)
    return BRACED.test(code) || /^(console\.\w+|fmt\.Print\w*|println)\(.*\)$/.test(code);
  // `dp[i] = dp[i - 1] + 1` is as likely to explain the code as to be some.
  return (
    CALL.test(code) ||
    (ASSIGNMENT.test(code) && /(\w\w\(.*\)|""|\[\])$|[+-]=/.test(code) && !/^\w+\(|[\^]| = .* = /.test(code))
  );
}

/** Comments that have their lines to themselves, grouped where only white space separates them. */
function commentBlocks({ text, comments }: ProgramTree): Span[][] {
  const groups: Span[][] = [];
  for (const comment of comments) {
    let start = comment.start;
    while (text[start - 1] === " " || text[start - 1] === "\t") start--;
    if (start > 0 && text[start - 1] !== "\n") continue;
    if (DOCUMENTATION.test(text.slice(comment.start, comment.start + 4))) continue;
    const last = groups.at(-1)?.at(-1);
    if (last && text.slice(last.end, start).trim() === "") groups.at(-1)!.push(comment);
    else groups.push([comment]);
  }
  return groups;
}

interface Line extends Span {
  readonly content: string;
}

function linesOf(comment: Span, program: ProgramTree): Line[] {
  const mark = program.language.dialect.lineComments.includes("#") ? /^#+/ : /^(\/\/|\/?\*+(?!\w))/;
  return [...program.textOf(comment).matchAll(/.+/g)].map(({ 0: line, index }) => ({
    start: comment.start + index,
    end: comment.start + index + line.length,
    content: line.trim().replace(/\*\/$/, "").replace(mark, "").trim(),
  }));
}

export const commentedOutCode: Rule = {
  name: "commented-out-code",
  advice: {
    title: "Code that is switched off",
    description: "A comment holds lines of code, and a reader cannot tell whether they still matter.",
    remedy: "Delete them. Version control keeps old code.",
    worth: 3,
    causes: ["lines"],
    summary: (count) =>
      `Old code is switched off in ${count} places, and a reader cannot tell whether it still matters. Delete that code, or bring back what does.`,
  },
  find: (program) =>
    commentBlocks(program).flatMap((block): Finding[] => {
      const lines = block
        .flatMap((comment) => linesOf(comment, program))
        .filter(({ content }) => !NEUTRAL.test(content));
      const areCode = lines.map(({ content }) => isCode(content, program.language));
      const count = areCode.filter(Boolean).length;
      if (
        count * 2 <= lines.length - 1 ||
        lines.some(({ content }, at) => !areCode[at] && INTRODUCES_EXAMPLE.test(content))
      )
        return [];
      // Only the lines that are code are pointed at, so that the words between them stay.
      const runs: Span[] = [];
      for (const [at, { start, end }] of lines.entries()) {
        if (areCode[at]) runs.push({ start: areCode[at - 1] ? runs.pop()!.start : start, end });
      }
      const message =
        "This is old code, switched off, and a reader cannot tell whether it still matters. Delete that code, or bring it back if it does.";
      return runs[0] ? [{ at: runs[0], also: runs.slice(1), message, severity: Math.sqrt(count / 2) }] : [];
    }),
};
