import type { FormatterName, Language } from "../language.ts";

interface Formatter {
  readonly package: string;
  readonly style?: unknown;
}

type Format = (text: string, fileName: string, style: unknown) => string;

/** Each tool's standard style, without the settings that let the author's own layout show through. */
const formatters: Readonly<Record<FormatterName, Formatter>> = {
  "clang-format": { package: "@wasm-fmt/clang-format", style: "{BasedOnStyle: LLVM, LineEnding: LF}" },
  ruff: { package: "@wasm-fmt/ruff_fmt", style: { magic_trailing_comma: "ignore", line_ending: "lf" } },
  gofmt: { package: "@wasm-fmt/gofmt" },
};

/** A formatter cannot be interrupted, and its time grows steeply with nesting, so texts over these limits are not formatted. */
const MOST_CHARACTERS: number = 200_000;
const DEEPEST_BRACKETS: number = 24;
/** Operators in one expression. Each nests the tree one deeper, and ruff's stack ends near a thousand. */
const LONGEST_CHAIN: number = 500;
const MARKS: RegExp = /"(?:\\.|[^"\\\n]){0,200}"|'\\?.'|([-+*/%.|&^<>@!?])\1?|[()[\]{},;\n]/g;

function isTooDeep(text: string): boolean {
  /** The chain so far within each open bracket. */
  const chains = [0];
  for (const [mark] of text.matchAll(MARKS)) {
    const top = chains.length - 1;
    if (")]}".includes(mark)) chains.length = Math.max(top, 1);
    else if (mark === "," || mark === ";" || (mark === "\n" && top === 0)) chains[top] = 0;
    else if (!"\n\"'".includes(mark[0]!) && ++chains[top]! > LONGEST_CHAIN) return true;
    if ("([{".includes(mark) && chains.push(0) > DEEPEST_BRACKETS) return true;
  }
  return false;
}

const loaded: Map<FormatterName, Promise<Format>> = new Map();
let crashes: number = 0;

/** A new query string makes the module run again, and so start a new instance. */
async function load(name: FormatterName): Promise<Format> {
  const url = `${import.meta.resolve(formatters[name].package)}?${crashes}`;
  return ((await import(url)) as { format: Format }).format;
}

/** Returns nothing if the language has no formatter or the formatter cannot take the text. */
export async function formatted(text: string, language: Language): Promise<string | undefined> {
  const name = language.formatter;
  if (!name || text.length > MOST_CHARACTERS || isTooDeep(text)) return undefined;
  const loading = loaded.get(name) ?? load(name);
  loaded.set(name, loading);
  const format = await loading;
  try {
    return format(text, `main${language.extensions[0]}`, formatters[name].style);
  } catch (error) {
    // A crash, unlike a refusal, leaves the instance's memory unfit for the next file.
    // Ruff's bindings would go on reading the old memory, so it is never restarted.
    if (name !== "ruff" && (error instanceof RangeError || error instanceof WebAssembly.RuntimeError)) {
      crashes++;
      loaded.delete(name);
    }
    return undefined;
  }
}
