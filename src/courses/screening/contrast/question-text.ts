import type { CodeElement, Parameter } from "./code-element.ts";
import { truncated } from "./excerpt.ts";

const LONGEST_QUOTE: number = 90;

export function quotedCode(code: string): string {
  return `\`${truncated(
    code
      .slice(0, 4 * LONGEST_QUOTE)
      .replace(/\s+/g, " ")
      .trim(),
    LONGEST_QUOTE,
  )}\``;
}

/** Changes the code that a question quotes. Code may hold backticks itself, so they are not taken in pairs. */
export function withQuotesChanged(question: string, change: (code: string) => string): string {
  const between = "` do when `";
  return question.replace(/(?<=`).*(?=`)/s, (quotes) => quotes.split(between).map(change).join(between));
}

/** An edge value that makes sense for a parameter, told by its type or else by how the body uses it. */
function edgeOf({ name, declaration }: Parameter, body: string): string | undefined {
  const word = name.replaceAll("$", "\\$");
  const type = declaration.replace(new RegExp(`\\b${word}\\b`), "");
  const isUsed = (pattern: string): boolean =>
    new RegExp(pattern.replaceAll("@", `\\b${word}\\b`)).test(body);
  if (/\[.*\]\s*\[/.test(type)) return undefined;
  if (/\b(?:[Ss]tring|str)\b(?![\]>[])/.test(type) && !type.includes("[")) return "is an empty string";
  if (/\bchar\b\s*(?:\*\s*|\[\w*\]\s*)$/.test(type)) return "is an empty string";
  if (/\[\]|\b(?:[Ll]ist|[Vv]ec(?:tor)?|Array\w*|[Ss]et|[Mm]ap|dict)\b|&(?:mut )?\[/.test(type))
    return "is empty";
  if (/[*&[]/.test(type)) return undefined;
  if (/\b(?:int|long|short|float|double|number|size_t|[iuf](?:32|64|size)|(?:int|float)64)\b/.test(type))
    return "is 0";
  if (isUsed("len\\(@\\)|for .* (?:in|of) @\\s*[:)]|@\\.length")) return "is empty";
  return isUsed("range\\(@|@\\s*(?:[-/]|[<>]=?\\s*\\d|[*%]\\s*\\d)") ? "is 0" : undefined;
}

function aboutFunction(name: string, parameters: readonly Parameter[], body: string): string {
  // What such a function is given is often only room for what it reads.
  if (/\b(?:getchar|scanf|fgets|getline|input|read_?[lL]ine)\(|\bcin\b/.test(body))
    return `What input does ${quotedCode(name)} expect, and what does it do when given an empty line instead?`;
  const edges = parameters.flatMap((parameter) => {
    const edge = edgeOf(parameter, body);
    return edge ? [`${quotedCode(parameter.name)} ${edge}`] : [];
  });
  // C passes an array with its length, so a length of 0 is the better question.
  const edge = edges.find((one) => one.endsWith("0")) ?? edges[0];
  if (edge) return `What does ${quotedCode(name)} do when ${edge}? Talk through the lines that run.`;
  return `What is the job of ${quotedCode(name)}? Pick a small example and talk through what it does with it.`;
}

function aboutLoop(code: string): string {
  const loop = quotedCode(code);
  if (/^(?:while\s*\(?\s*(?:true|1)\s*\)?|for\s*\(\s*;\s*;\s*\)|for|loop)$/i.test(code))
    return `What ends the loop ${loop}, and how do you know that it always will?`;
  if (/^(?:while|until)|^for(?!.*(?:[;:]|\b(?:in|of|range)\b)).*[<>=]/is.test(code))
    return `Why does ${loop} have this condition, and what is true once the loop has ended?`;
  if (/;|^[^[(]* in range\(|\.\./.test(code))
    return `Why does ${loop} start and stop where it does? What would happen with one round more or fewer?`;
  return `What does one round of ${loop} do, and would the result change if the rounds ran in another order?`;
}

export function questionAbout(element: CodeElement): string {
  switch (element.kind) {
    case "function":
      return aboutFunction(element.name, element.parameters, element.body);
    case "loop":
      return aboutLoop(element.code);
    case "branch":
      return `Which case does ${quotedCode(element.code)} deal with? Give an example in which it is true.`;
    case "variable":
      return `What does ${quotedCode(element.name)} hold, and where is that value needed?`;
    case "update":
      return `What would change if ${quotedCode(element.code)} were taken out?`;
    case "call":
      return `What does ${quotedCode(element.name)} do here, and how could you get the same result without it?`;
    case "construct":
      return `Why did you choose ${quotedCode(element.name)} here, and how else could you have written this part?`;
  }
}

/** These suit any line, and are used when too few code elements were found. */
export const plainQuestions: readonly ((code: string) => string)[] = [
  (code) => `What does ${quotedCode(code)} do, in your own words?`,
  (code) => `How did you check that ${quotedCode(code)} does what you meant?`,
  (code) => `How else could you have written ${quotedCode(code)}?`,
];
