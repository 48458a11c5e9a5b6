import { sum } from "../../../core/lists.ts";
import { counted, grouped, someOf } from "../../../core/wording.ts";
import { type HandInResult, PERHAPS_IN_A_GROUP } from "../hand-ins.ts";
import { FEWEST_COMPARED, FEWEST_KNOWN_TOKENS, FEWEST_SCREENED_TOKENS, FEWEST_STUDENTS } from "../work.ts";

/** First-year code has about this many tokens to a line. */
const TOKENS_A_LINE = 7;

function needed(tokens: number): string {
  return `${grouped(tokens)} are needed (about ${5 * Math.round(tokens / TOKENS_A_LINE / 5)} lines)`;
}

export function classTooSmall(students: number, language: string): string {
  return `the class has ${counted(students, "student")} with work in ${language}, and verdicts need ${FEWEST_STUDENTS}; add another section's export of each assignment`;
}

/** Why a hand-in has no verdict, and what it would take. `others` are those that it would be compared with. */
export function whyNotJudged(
  handIn: HandInResult,
  assignment: string,
  others: readonly HandInResult[],
  classSizes: ReadonlyMap<string, number>,
): string {
  if (handIn.status === "missing") {
    return handIn.reason === PERHAPS_IN_A_GROUP
      ? `no work under their own name in ${assignment}: ${handIn.reason}`
      : `no submission for ${assignment}`;
  }
  if (handIn.status !== "compared") return `${assignment} was not compared: ${handIn.reason}`;
  const { language, tokens } = handIn.work;
  const history = others.flatMap(({ work }) => work ?? []);
  if (history.length === 0) {
    const reasons = others.flatMap((each) => (each.work || each.status === "missing" ? [] : each.reason));
    return `no earlier work to compare with${reasons.length > 0 ? ` (${someOf([...new Set(reasons)], 3)})` : ""}`;
  }
  const knownTokens = sum(history.filter((work) => work.language === language).map((work) => work.tokens));
  if (knownTokens === 0) {
    const before = someOf([...new Set(history.map((work) => work.language))]);
    return `a change of language: ${assignment} is in ${language}, and the other work in ${before}`;
  }
  if (classSizes.get(language)! < FEWEST_STUDENTS) return classTooSmall(classSizes.get(language)!, language);
  if (tokens < FEWEST_SCREENED_TOKENS) {
    const aside = handIn.files.some(({ starterCharacters }) => starterCharacters > 0)
      ? " besides starter code"
      : "";
    return `too little code in ${assignment}: ${counted(tokens, "token")}${aside}, where ${needed(FEWEST_SCREENED_TOKENS)}`;
  }
  if (knownTokens < FEWEST_KNOWN_TOKENS)
    return `too little earlier work: ${counted(knownTokens, "token")} of code, where ${needed(FEWEST_KNOWN_TOKENS)}`;
  return `too few classmates to compare with: ${FEWEST_COMPARED} students need both ${assignment} and other work in ${language}`;
}
