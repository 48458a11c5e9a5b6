import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Job } from "../../src/server/contract/jobs.ts";
import { post } from "../api/client.ts";
import { type SendFiles, withUploads } from "../api/uploads.ts";
import { Form } from "../controls/buttons.tsx";
import { Select } from "../controls/fields.tsx";
import { choicesOf, type Library } from "../library/library.ts";
import { useMemoryState } from "../state/memory-state.ts";
import { goAfter } from "../state/route.ts";
import { type Code, CodeInput, isGiven, nameOf, readingOf, sourceOf } from "./code-input.tsx";
import { KnownWork, knownChoices, modelFor } from "./known-work.tsx";

export interface QuestionProps {
  readonly library: Library;
  /** Until the user has chosen, the first choice is used. */
  readonly chosen?: string;
  readonly choose: (id: string) => void;
}

export function AttributeForm({
  library,
  choose,
  chosen = knownChoices(library)[0]?.id ?? "",
}: QuestionProps): VNode {
  const [code, setCode] = useMemoryState<Code>("questioned", { text: "" });
  const [human, setHuman] = useState("");
  const model = modelFor(library, chosen);
  const detects = model?.kind === "detector";
  const ask = async (send: SendFiles): Promise<string[]> => {
    const request = {
      model: model!.id,
      inputs: await sourceOf(code, send),
      ...readingOf(code, model!.summary!.languages),
      name: detects ? `Signs of machine output in ${nameOf(code)}` : `Who wrote ${nameOf(code)}?`,
    };
    const job = await (detects
      ? post<Job>("/detect", { ...request, human: human ? { corpus: human } : undefined })
      : post<Job>("/attribute", request));
    return ["attribute", "results", job.id];
  };
  return (
    <>
      <section class="card step">
        <h2>Whose styles are known?</h2>
        <p class="soft">
          Work by each person who might have written it. The more people and files, the surer the answer.
        </p>
        <KnownWork library={library} chosen={chosen} onChange={choose} />
        {detects && (
          <Select
            label="Work known to be people's"
            hint="From the same setting as the code in question. It sets the detector's threshold."
            choices={[["", "None"], ...choicesOf(library.corpora.filter(({ summary }) => summary))]}
            value={human}
            onChange={setHuman}
          />
        )}
      </section>
      <section class="card step">
        <h2>Which code is in question?</h2>
        <Form
          submit={detects ? "Look for machine output" : "Who wrote it?"}
          action={() => goAfter(() => withUploads(ask))}
          missing={
            model ? !isGiven(code) && "Paste or drop some code first." : "Train a model on known work first."
          }
        >
          <CodeInput value={code} onChange={setCode} />
        </Form>
      </section>
    </>
  );
}
