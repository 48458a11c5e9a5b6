import type { Span } from "../../syntax/parser.ts";
import type { Cause } from "../causes/causes.ts";
import type { Measures } from "../metrics/measure.ts";
import type { Program } from "./program.ts";

/** One place where a rule applies. */
export interface Finding {
  readonly at: Span;
  /** What is there, and what to do about it. */
  readonly message: string;
  /** Places that belong to the same finding, such as the copies of a block. */
  readonly also?: readonly Span[];
  /** The name that it is about, for a summary of many. */
  readonly name?: string;
  /** How bad this case is, where 1 is the least that the rule reports as a matter of course. */
  readonly degree?: number;
}

export interface Rule {
  readonly name: string;
  /** What it looks for, as a heading. */
  readonly title: string;
  /** How much a reader gains when one finding is mended, from 1 to 10. */
  readonly worth: number;
  /** The causes that mending it works against. */
  readonly eases: readonly Cause[];
  /** Its findings rest on the whole file, so a file with syntax errors gets none. */
  readonly needsWholeFile?: true;
  /** It looks at the shape of the code alone, and is given `Program.asMeant`. */
  readonly readsShape?: true;
  /** One message for many findings. Without it, each stands alone. */
  readonly summary?: (count: number, names: string) => string;
  find(program: Program, measures: Measures): Finding[];
}

const LONGEST_QUOTE = 50;

/** A piece of the user's code, short enough for a sentence. */
export function quoted(code: string): string {
  const flat = code.slice(0, 4 * LONGEST_QUOTE).replace(/\s+/g, " ");
  return `\`${flat.length > LONGEST_QUOTE ? `${flat.slice(0, LONGEST_QUOTE)}…` : flat}\``;
}
