import type { VNode } from "preact";
import type { Question } from "../screening/contrast/schema.ts";
import { Printable } from "./listing.tsx";

/** A question quotes code between backticks. */
function withCode(question: string): (VNode | string)[] {
  return question
    .split(/(?<= |^)`(.+?)`(?=[ ?,.]|$)/)
    .map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part));
}

interface QuestionsProps {
  readonly questions: readonly Question[];
  readonly Heading: "h3" | "h4";
  readonly printedName?: (file: string) => string | undefined;
}

export function Questions({ questions, Heading, printedName }: QuestionsProps): VNode | null {
  if (questions.length === 0) return null;
  return (
    <section class="questions">
      <Heading>Questions for a conversation</Heading>
      <p class="soft">Look at the code together. Allow for nerves, and for the time since it was written.</p>
      <ol>
        {questions.map(({ file, line, question }) => (
          <li key={question}>
            {withCode(question)}{" "}
            <small>
              <Printable text={file} printed={printedName?.(file)} />
              {`, line ${line}`}
            </small>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function linesAsked(questions: readonly Question[], file: string): number[] {
  return questions.flatMap((question) => (question.file === file ? question.line : []));
}
