import { canonicalLanguage } from "../../../syntax/chosen-language.ts";
import { endOfFrontMatter } from "../../../syntax/portions/markdown.ts";
import type { Cell, Notebook } from "./cells.ts";

/** A fence with its engine, as in "```{r setup, echo=FALSE}", or with a language only to be shown, as in "```r". */
const FENCE: RegExp =
  /^(?<margin>[\t >]*)(?<ticks>`{3,})(?:\s*\{\s*(?<engine>\w+).*\}\s*|\s*(?<shown>\w*)[^`]*)$/;
const CLOSING_FENCE: RegExp = /^[\t >]*(`{3,})\s*$/;
const SWEAVE = { opening: /^\s*<<.*>>=/, closing: /^\s*@\s*(%.*)?$/ } as const;
/** Matching a longer line could take quadratic time. */
const LONGEST_HEADER = 2000;
/** Engines for diagrams, styles and text. */
const NOT_PROGRAMS: readonly string[] = ["asis", "comment", "css", "dot", "mermaid", "tikz", "verbatim"];

interface Block {
  /** Missing for prose. */
  readonly language?: string;
  readonly isRun?: boolean;
  readonly margin?: string;
  readonly ticks?: number;
  /** How many lines come before its own. */
  readonly after: number;
  readonly lines: string[];
}

function blockOpenedBy(line: string, after: number): Block | undefined {
  if (line.length > LONGEST_HEADER) return undefined;
  if (SWEAVE.opening.test(line)) return { language: "r", isRun: true, after, lines: [] };
  const { margin, ticks, engine, shown } = FENCE.exec(line)?.groups ?? {};
  if (ticks === undefined) return undefined;
  const language = canonicalLanguage(engine ?? shown ?? "");
  return { language, isRun: engine !== undefined, margin, ticks: ticks.length, after, lines: [] };
}

function closes({ ticks }: Block, line: string): boolean {
  if (ticks === undefined) return SWEAVE.closing.test(line);
  return (CLOSING_FENCE.exec(line)?.[1]?.length ?? 0) >= ticks;
}

function blocksOf(text: string): Block[] {
  const blocks: Block[] = [{ after: 0, lines: [] }];
  for (const [at, line] of text.split("\n").entries()) {
    const open = blocks.at(-1)!;
    const { language, isRun, ticks, margin = "" } = open;
    const next = blockOpenedBy(line, at + 1);
    // As in knitr, a new chunk ends one that was left open.
    if (next && (language === undefined || (isRun && next.isRun && next.ticks === ticks))) blocks.push(next);
    else if (language !== undefined && closes(open, line)) blocks.push({ after: at + 1, lines: [] });
    else open.lines.push(line.startsWith(margin) ? line.slice(margin.length) : line);
  }
  return blocks;
}

/** The chunks in the `preferred` language or else the commonest, and the text around them without its front matter. */
export function parseChunks(text: string, preferred?: string): Notebook {
  const start = endOfFrontMatter(text);
  const firstLine = text.slice(0, start).split("\n").length;
  const blocks = blocksOf(text.slice(start));
  const programs = blocks.filter(({ language }) => language && !NOT_PROGRAMS.includes(language));
  // Beside chunks that run, code that is only shown is quoted from the task or from output.
  const chunks = programs.some(({ isRun }) => isRun) ? programs.filter(({ isRun }) => isRun) : programs;
  const sizes = new Map<string | undefined, number>();
  for (const { language, lines } of chunks)
    sizes.set(language, (sizes.get(language) ?? 0) + lines.join("").length);
  const asked = preferred && canonicalLanguage(preferred);
  const language = sizes.has(asked) ? asked : [...sizes].sort((a, b) => b[1] - a[1])[0]?.[0];
  const code = new Set(chunks.filter((chunk) => chunk.language === language));
  const cells = blocks.map((block): Cell => {
    const text = block.lines.join("\n");
    if (block.language === undefined) return { kind: "markdown", text: text.replace(/^\n+/, "") };
    return { kind: code.has(block) ? "code" : "raw", text, line: firstLine + block.after };
  });
  return { language: language ?? preferred ?? "r", cells };
}
