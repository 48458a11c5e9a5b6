import { counted, someOf } from "../../core/wording.ts";
import { FEWEST_PROSE_TOKENS, FEWEST_TOKENS } from "../calibration/calibration.ts";
import type { Fusion } from "../embedding/projection.ts";
import type { SourceFacts } from "../habits/facts.ts";
import type { PortionName } from "../views/family.ts";

type Sizes = Pick<SourceFacts, "tokens" | "codeTokens" | "proseTokens">;

const FEWEST = { prose: FEWEST_PROSE_TOKENS, code: FEWEST_TOKENS } as const;
/** In these languages markup is part of the prose, which makes that prose unlike a report's. */
const MARKED_UP: readonly string[] = ["markdown", "html"];

function tokensIn(
  portion: PortionName,
  { tokens, codeTokens, proseTokens }: Sizes,
  language: string,
): number {
  if (portion === "prose") return proseTokens;
  return [...MARKED_UP, "prose"].includes(language) ? Math.max(0, tokens - proseTokens) : codeTokens;
}

/** The portions that the model gives any weight. */
function portionsWeighed({ weights, portions }: Fusion): PortionName[] {
  return [...new Set(portions.filter((_, view) => weights[view]! > 0))];
}

/** The kinds of text, such as a language, in which a file can be compared. Two files need one in common. */
export function groundsOf(sizes: Sizes, language: string, fusion?: Fusion): string[] {
  if (!fusion) return [language];
  const weighed = portionsWeighed(fusion);
  const present = weighed.filter((portion) => tokensIn(portion, sizes, language) >= FEWEST[portion]);
  const alone = present.filter((portion) => fusion.alone.includes(portion));
  return [
    ...(present.length === weighed.length ? [language] : []),
    ...alone.map((portion) =>
      portion === "prose" && !MARKED_UP.includes(language) ? "report" : `${language} ${portion}`,
    ),
  ];
}

function whyTooLittleCode({ tokens, codeTokens }: Sizes): string | undefined {
  if (tokens === 0) return "the file is empty";
  if (codeTokens === 0) return "the file holds only comments";
  if (codeTokens >= FEWEST_TOKENS) return undefined;
  return `the file is too short: ${counted(codeTokens, "token")} of code, where ${FEWEST_TOKENS} are needed`;
}

function whyPortionsFallShort(sizes: Sizes, language: string, fusion: Fusion): string | undefined {
  if (sizes.tokens + sizes.proseTokens === 0) return "the file is empty";
  if (groundsOf(sizes, language, fusion).length > 0) return undefined;
  const lacks = (portion: PortionName): boolean => tokensIn(portion, sizes, language) < FEWEST[portion];
  const lacking = portionsWeighed(fusion)
    .filter(lacks)
    .map(
      (portion) =>
        `${counted(tokensIn(portion, sizes, language), "token")} of ${portion}, where ${FEWEST[portion]} are needed`,
    )
    .join(", and ");
  const other = (["prose", "code"] as const).find((portion) => !lacks(portion));
  return other
    ? `the file has ${lacking}; in the known work, ${other} alone says too little about the author`
    : `the file is too short: ${lacking}`;
}

/** Why a file cannot be judged against work in `languages`, whatever its scores. `fusion` is the model's, if any. */
export function whyUnjudgeable(
  sizes: Sizes,
  language: string,
  languages: ReadonlySet<string>,
  fusion?: Fusion,
): string | undefined {
  const shortfall = fusion ? whyPortionsFallShort(sizes, language, fusion) : whyTooLittleCode(sizes);
  if (shortfall || languages.has(language)) return shortfall;
  // A model may know running prose under the name for any text.
  if (language === "prose" && languages.has("text")) return undefined;
  // A report with no code is like those that came with code, in whatever language.
  const knowsReports = fusion && [...languages].some((name) => !MARKED_UP.includes(name));
  if (language === "prose" && knowsReports && groundsOf(sizes, language, fusion).includes("report"))
    return undefined;
  const hint = language === "text" ? "; if it is code, name its language with --language" : "";
  const known = languages.size > 0 ? ` (only in ${someOf([...languages].sort())})` : "";
  return `there is too little known work in the file's language, ${language}${known}${hint}`;
}
