import { hashText } from "../../../core/hash.ts";
import { languageTitle } from "../../../syntax/languages.ts";

export interface Prompt {
  /** Becomes the attribute `prompt`. */
  readonly name: string;
  /** `{task}` stands for the statement, and `{language}` for the language. */
  readonly template: string;
}

/** A detector that has met one wording learns that wording's style, and people ask in many ways. */
export const variedPrompts: readonly Prompt[] = [
  { name: "plain", template: "{task}\n\nSolve this in {language}." },
  {
    name: "code-only",
    template:
      "Write a complete {language} program for this task. Reply with one code block and nothing else.\n\n{task}",
  },
  {
    name: "student",
    template:
      "This is my homework. Write it in {language} as a first-year student would, so that it does not look generated.\n\n{task}",
  },
  {
    name: "terse",
    template: "Solve this in {language}. Keep the code short and leave out comments.\n\n{task}",
  },
  {
    name: "careful",
    template: "{task}\n\nWrite a clear, well-documented solution in {language}, in a single file.",
  },
];

/** The statement follows a template that has no place for it. */
export function ownPrompts(templates: readonly string[]): Prompt[] {
  return templates.map((template, index) => ({
    name: `own-${index + 1}`,
    template: template.includes("{task}") ? template : `${template}\n\n{task}`,
  }));
}

/** Takes the prompts in turn. The start depends on the task, so all are used even with one sample for each task. */
export function promptFor(prompts: readonly Prompt[], task: string, sample: number): Prompt {
  return prompts[((hashText(task) >>> 0) + sample) % prompts.length]!;
}

export function fillPrompt({ template }: Prompt, statement: string, language: string): string {
  const spoken = languageTitle(language);
  return template.replace(/\{(task|language)\}/g, (_, name) => (name === "task" ? statement : spoken));
}
