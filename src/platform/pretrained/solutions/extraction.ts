import MarkdownIt from "markdown-it";
import { normaliseSource } from "../../../core/document.ts";
import type { Host } from "../../../core/runtime.ts";
import { languageNamed } from "../../../syntax/identify.ts";
import { findLanguage } from "../../../syntax/languages.ts";
import { withParse } from "../../../syntax/parser.ts";
import type { Completion } from "../chat/completion.ts";

export type ReplyContent =
  { readonly source: string } | { readonly cause: "empty" | "refused" | "cut-off" | "no-code" };

interface Fence {
  readonly tag: string;
  readonly code: string;
  readonly closed: boolean;
}

const markdown = new MarkdownIt().disable("inline");
const REASONING_OPENS: RegExp = /^\s*(?:<(think|thinking|thought|reasoning)>|\[(THINK)\])/;
/** Some chat templates open the tag themselves, so only its end is in the reply. */
const REASONING_ENDS_ALONE: RegExp = /^<\/think>/m;
const REFUSAL: RegExp =
  /^[^\n]{0,80}?\b(I['’]m sorry|I am sorry|sorry,|I apologi[sz]e|I (can['’]?t|cannot|won['’]t|am unable to)|I['’]m (unable|not able) to)/i;
const LONGEST_REFUSAL = 600;
/** An unindented line of English, which no line of code is. */
const CHATTER: RegExp = /^[A-Z][a-z'’]*([,!]? [^=;{}\n]*)?[.:!?]$/;

/** The reply without its opening reasoning, or undefined if that never ends. Later tags belong to the answer. */
function afterReasoning(reply: string): string | undefined {
  const opening = REASONING_OPENS.exec(reply);
  const closing = opening ? (opening[1] ? `</${opening[1]}>` : "[/THINK]") : "</think>";
  const at = opening ? reply.indexOf(closing) : reply.search(REASONING_ENDS_ALONE);
  if (at >= 0) return reply.slice(at + closing.length);
  return opening ? undefined : reply;
}

function fencesIn(answer: string): Fence[] {
  // Models sometimes open a fence at the end of a sentence, which Markdown does not allow.
  const mended = answer.replace(/^([A-Z][^`\n]*[:.!]) ?(```[\w+#]+)$/m, "$1\n$2");
  return markdown
    .parse(mended, {})
    .filter(({ type }) => type === "fence")
    .map(({ info, content, map }) => ({
      tag: info.trim().split(/[\s:,]/, 1)[0]!,
      code: content,
      // A closed fence spans its lines of code and two more.
      closed: map![1] - map![0] > content.split("\n").length,
    }));
}

/** A reply may also show usage and sample output, which are shorter or have another tag. */
function solutionAmong(fences: readonly Fence[], language: string): Fence | undefined {
  const names = [language, findLanguage(language)?.superset?.of ?? language];
  const tagged = fences.filter(({ tag }) => tag !== "" && names.includes(languageNamed(tag) ?? ""));
  const candidates = tagged.length > 0 ? tagged : fences.filter(({ tag }) => tag === "");
  return candidates.toSorted((a, b) => b.code.length - a.code.length)[0];
}

/** Text outside a fence counts as code only if it parses. */
async function bareCode(
  answer: string,
  name: string,
  loadWasm: Host["loadWasm"],
): Promise<string | undefined> {
  const lines = answer.split("\n");
  const isCode = (line: string): boolean => line.trim() !== "" && !CHATTER.test(line.trimEnd());
  const code = `${lines.slice(lines.findIndex(isCode), lines.findLastIndex(isCode) + 1).join("\n")}\n`;
  if (!/[=({;]/.test(code)) return undefined;
  const language = findLanguage(name);
  const parses =
    !language || (await withParse(code, language, loadWasm, (parse) => parse?.hasErrors === false));
  return parses ? code : undefined;
}

function isRefusal(answer: string): boolean {
  return answer.length <= LONGEST_REFUSAL && REFUSAL.test(answer);
}

/** The whole answer, less its reasoning. */
function answerIn({ text, ending }: Completion): ReplyContent {
  if (ending !== "finished") return { cause: ending };
  const answer = afterReasoning(normaliseSource(text))?.trim();
  if (answer === undefined) return { cause: "cut-off" };
  if (answer === "") return { cause: "empty" };
  return { source: `${answer}\n` };
}

/** Like `answerIn`, unless the answer only declines. */
export function willingAnswerIn(completion: Completion): ReplyContent {
  const answer = answerIn(completion);
  const declines = "source" in answer && isRefusal(answer.source) && fencesIn(answer.source).length === 0;
  return declines ? { cause: "refused" } : answer;
}

/** The one program in a reply, with its spacing as the model wrote it. */
export async function codeIn(
  completion: Completion,
  language: string,
  loadWasm: Host["loadWasm"],
): Promise<ReplyContent> {
  const answer = answerIn(completion);
  if ("cause" in answer) return answer;
  const fences = fencesIn(answer.source);
  const solution = solutionAmong(fences, language);
  if (solution) {
    if (!solution.closed) return { cause: "cut-off" };
    return solution.code.trim() === "" ? { cause: "empty" } : { source: solution.code };
  }
  const source = fences.length === 0 ? await bareCode(answer.source, language, loadWasm) : undefined;
  if (source !== undefined) return { source };
  return { cause: isRefusal(answer.source) ? "refused" : "no-code" };
}
