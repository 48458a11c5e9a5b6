import { timesLikelier } from "../style/verification/bounds.ts";
import type { Verification } from "./verification-schema.ts";

/** The verbal scale of the ENFSI guideline for evaluative reporting (2015), by powers of ten. */
const STRENGTHS = ["weak", "moderate", "moderately strong", "strong", "very strong"];

export const RATIO_CAVEAT: string =
  "This weighs the style alone. It is not the probability that the person wrote the code, nor that anyone did wrong: that also depends on all else that is known.";

function strengthOf(log10Lr: number): string {
  return STRENGTHS[Math.min(STRENGTHS.length - 1, Math.floor(Math.abs(log10Lr)))]!;
}

export function ratioInWords(log10Lr: number, capped: boolean): string {
  const factor = timesLikelier(log10Lr);
  const sides = [
    "the known author wrote the questioned code",
    "someone else like the background's authors wrote it",
  ];
  if (!factor)
    return `The likeness found is about as likely if ${sides[0]} as if ${sides[1]}. It supports neither.`;
  const times = `about ${factor} times`;
  const claim =
    log10Lr > 0
      ? `The likeness found is ${times} more likely if ${sides[0]} than if ${sides[1]}`
      : `The differences found are ${times} more likely if someone else like the background's authors wrote the questioned code than if the known author did`;
  const cap = capped ? " The background cannot support a stronger figure." : "";
  return `${claim}: ${strengthOf(log10Lr)} support for ${log10Lr > 0 ? "the same author" : "a different author"}.${cap}`;
}

export function verificationInWords({ verdict, reason }: Pick<Verification, "verdict" | "reason">): string {
  if (verdict === "not-enough-evidence") return `Not enough evidence: ${reason}`;
  return `The style supports ${verdict === "same-author" ? "the same author" : "a different author"}`;
}
