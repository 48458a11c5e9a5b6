import type { instructionFeatures } from "../../../core/running.ts";

type Kind = Exclude<(typeof instructionFeatures)[number], "instructions">;

/** Mnemonics of x86-64, ARM64 and the JVM. The first kind that matches counts. */
const KINDS: Readonly<Record<Kind, RegExp>> = {
  callInstructions: /^(call|blr?$|invoke)/,
  branchInstructions: /^(j|b$|b\.|br$|[ct]bn?z|if|goto|\w+switch)/,
  moveInstructions:
    /^(v?mov|cmov|fmov|lea$|push|pop|ld|st[rpu]|adrp?$|\w{1,2}(load|store|const|push)|[gp][eu]t(field|static)|dup)/,
  arithmeticInstructions:
    /^[vilfdsum]?(add|adc|sub|sbb|mul|div|rem|neg|inc|dec|and|x?or|eor|not|u?sh[lr]|sa[lr]|ls[lr]|asr)/,
};

/** Counts the instructions in what objdump or javap printed. */
export function instructionMix(listing: readonly string[]): Record<string, number> {
  const kinds = Object.entries(KINDS);
  const mix: Record<string, number> = {
    instructions: 0,
    ...Object.fromEntries(kinds.map(([kind]) => [kind, 0])),
  };
  for (const line of listing) {
    const mnemonic = /^ *[\da-f]+:\s+([a-z][\w.]*)/.exec(line)?.[1];
    if (mnemonic === undefined) continue;
    mix.instructions!++;
    const kind = kinds.find(([, pattern]) => pattern.test(mnemonic))?.[0];
    if (kind) mix[kind]!++;
  }
  return mix;
}
