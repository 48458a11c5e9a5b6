import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { normaliseSource } from "../../../core/document.ts";
import { hasProse, plainProse, type SourceText } from "../../../syntax/portions.ts";
import { TokenKind, tokenise } from "../../../syntax/tokens.ts";
import { neutralise } from "./neutral-text.ts";

/** What decides which texts may be compared. None of it depends on a score. */
export interface Description {
  /** The same for texts that differ only in whitespace. */
  readonly fingerprint: string;
  /** The number of visible tokens. */
  readonly tokens: number;
  /** The language of `source`, which is all that a detector reads. For writing, it also says what sort it is. */
  readonly kind: string;
  /** The kind, and whether prose came with it. */
  readonly setting: string;
}

/** About a quarter of any English text, and rare in other languages. */
const ENGLISH: RegExp = /^(?:the|of|and|to|is|it|that|you|for|this|with|be|are|or|not|can|if|i|have)$/i;
const LEAST_ENGLISH = 0.05;
/** Fewer letters do not show a language. */
const FEWEST_LETTERS = 100;
const LEAST_PROSE = 0.05;

function kindOf(text: SourceText, tokens: number): string {
  const { source, language } = text;
  if (language !== "text" && !hasProse(text)) return language;
  const words = (language === "text" ? source : plainProse(text)).match(/\p{L}+/gu) ?? [];
  if (words.length < LEAST_PROSE * tokens) return `${language} with next to no prose`;
  const english = words.filter((word) => ENGLISH.test(word)).length;
  const isForeign = words.join("").length >= FEWEST_LETTERS && english < LEAST_ENGLISH * words.length;
  return isForeign ? `non-English ${language}` : language;
}

export function describeText({ source, language, prose = "" }: SourceText): Description {
  const { text } = neutralise(normaliseSource(source));
  const { count, kinds } = tokenise(text);
  const tokens = kinds.subarray(0, count).filter((kind) => kind < TokenKind.space).length;
  const kind = kindOf({ source: text, language }, tokens);
  return {
    fingerprint: bytesToHex(sha256(new TextEncoder().encode(text.replace(/\s/g, ""))).subarray(0, 8)),
    tokens,
    kind,
    setting: /\S/.test(prose) ? `${kind} with prose beside it` : kind,
  };
}
