import { commentLines } from "../../starter/comment-lines.ts";
import type { CodeElement } from "./code-element.ts";

const LONGEST_LINE: number = 200;
const FUNCTION: RegExp =
  /^(?:\w+ )*(?:def|fun|func|function|fn|sub|proc|procedure) +([\w.]+[?!]?)|^([\w.]+) *<- *function\b/i;
const ASSIGNMENT: RegExp = /^(?:\w+ )?([$@]?[A-Za-z_]\w*) *(?:([-+*/]?)=(?![=>~])|<-|:=)/;

/** What can be told from each line alone, in a language that ductus has no parser for. */
export function lineElements(lines: readonly string[]): CodeElement[] {
  const comments = new Set(commentLines(lines).map(({ number }) => number));
  const codes = lines.map((text, line) => (comments.has(line) ? "" : text.trim().slice(0, LONGEST_LINE)));
  const uses = new Map<string, number>();
  for (const code of codes)
    for (const word of code.match(/[$@]?\w+/g) ?? []) uses.set(word, (uses.get(word) ?? 0) + 1);
  const assigned = new Set<string>();
  return codes.flatMap((code, line): CodeElement[] => {
    const heading = code.replace(/\s*(?:[{:]|\bdo|\bthen)$/, "");
    const defined = FUNCTION.exec(code);
    if (defined)
      return [{ kind: "function", line, name: defined[1] ?? defined[2]!, parameters: [], body: "" }];
    if (/^(?:for|foreach|while|until)\b/i.test(code)) return [{ kind: "loop", line, code: heading }];
    if (/^(?:if|elif|elsif|else ?if|unless)\b/i.test(code)) return [{ kind: "branch", line, code: heading }];
    const [, name, operator] = ASSIGNMENT.exec(code) ?? [];
    if (!name) return [];
    if (operator || assigned.has(name)) return [{ kind: "update", line, code }];
    assigned.add(name);
    return [{ kind: "variable", line, name, uses: uses.get(name) ?? 1 }];
  });
}
