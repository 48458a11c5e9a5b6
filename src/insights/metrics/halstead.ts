import type { HalsteadCounts } from "./formulas.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Unit } from "./units.ts";

class Tally {
  private readonly operators = new Set<string>();
  private readonly operands = new Set<string>();
  private operatorCount = 0;
  private operandCount = 0;

  add(token: string, isOperand: boolean): void {
    (isOperand ? this.operands : this.operators).add(token);
    if (isOperand) this.operandCount++;
    else this.operatorCount++;
  }

  counts(): HalsteadCounts {
    return { n1: this.operators.size, n2: this.operands.size, N1: this.operatorCount, N2: this.operandCount };
  }
}

/** A name before an opening bracket. */
export interface CallSite {
  readonly unit: number;
  readonly name: string;
  readonly start: number;
}

/** Each function's counts leave out the functions in it. Unit 0 gets the counts of the whole file. */
export function countTokens(
  code: string,
  units: readonly Unit[],
  { token, notOperands }: Lexicon,
): { counts: HalsteadCounts[]; calls: CallSite[] } {
  const tallies = units.map(() => new Tally());
  const calls: CallSite[] = [];
  let unit = 0;
  let next = 1;
  token.lastIndex = 0;
  for (let match = token.exec(code); match; match = token.exec(code)) {
    const { 0: text, index: start } = match;
    const isWord = match[1] !== undefined;
    while (next < units.length && units[next]!.start <= start) unit = next++;
    while (unit > 0 && units[unit]!.end <= start) unit = units[unit]!.outer;
    const end = token.lastIndex;
    if (isWord && unit > 0 && code[code[end] === " " ? end + 1 : end] === "(")
      calls.push({ unit, name: text, start });
    if (isWord && notOperands.has(text)) continue;
    tallies[0]!.add(text, isWord);
    if (unit > 0) tallies[unit]!.add(text, isWord);
  }
  return { counts: tallies.map((tally) => tally.counts()), calls };
}
