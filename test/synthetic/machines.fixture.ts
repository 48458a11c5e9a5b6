import type { AuthoredDocument } from "../../src/core/document.ts";
import { range } from "../../src/core/lists.ts";
import { syntheticDocument, taskNames } from "./corpus.fixture.ts";
import { renderTask } from "./render.fixture.ts";

/** One file each by `count` people, none of whom is in another `group`. */
export function peopleWork(group: string, count: number): AuthoredDocument[] {
  return range(count).map((index) => {
    const { source } = syntheticDocument({
      author: `${group}-${index}`,
      task: taskNames[index % taskNames.length]!,
    });
    const id = `${group}-${index}`;
    return { id, author: "human", language: "python", source: `${source.trimEnd()}\nrun = "${id}"\n` };
  });
}

const REMARKS = {
  finch: ["# Step 1: Read the input values", "# Finally, return the computed result"],
  swift: ["# Here we define the helper function", "# Example usage is shown below"],
};

/** Like people's, but with the remarks of one of two synthetic generators. */
export function machineWork(group: string, count: number): AuthoredDocument[] {
  return peopleWork(group, count).map((document, index) => {
    const generator = index % 5 < 3 ? "finch" : "swift";
    const [first, last] = REMARKS[generator];
    const source = `${first}\n${document.source}${last}\n`;
    return { ...document, author: "machine", source, attributes: { generator } };
  });
}

const NARRATION = [
  "Define a helper function",
  "Iterate over each element",
  "Handle the edge case",
  "Return the final result",
  "Example usage",
];

/** What a synthetic chat model answers in one conversation: a different solution each time, narrated in its manner. */
export function modelAnswer(task: string, chat: number): string {
  let step = chat;
  return renderTask({ author: `model-${chat}`, task }).replace(
    /^( *)(?=def |for |while |if |return |print)/gm,
    (_, indent) => `${indent}# Step ${++step - chat}: ${NARRATION[step % NARRATION.length]}\n${indent}`,
  );
}
