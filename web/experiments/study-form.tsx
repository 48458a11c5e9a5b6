import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../src/core/wording.ts";
import type { Job } from "../../src/server/contract/jobs.ts";
import type { RequestFor } from "../../src/server/contract/operations.ts";
import { post } from "../api/client.ts";
import { Form } from "../controls/buttons.tsx";
import { Check, Select, type SelectOption } from "../controls/fields.tsx";
import { goAfter } from "../state/route.ts";
import { FOLDS, type FormProps } from "./evaluation-form.tsx";

export function StudyForm({ corpus }: FormProps): VNode {
  const attributes = corpus?.summary?.attributes.filter(({ values }) => values > 1) ?? [];
  const [wanted, setWanted] = useState("");
  const [folds, setFolds] = useState("");
  const [save, setSave] = useState(false);
  const by = (attributes.find(({ name }) => name === wanted) ?? attributes[0])?.name;
  const run = async (): Promise<string[]> => {
    const name = `Style by ${by} in ${corpus!.name}`.slice(0, 200);
    const request: RequestFor<"study"> = {
      corpus: corpus!.id,
      by: by!,
      name,
      save,
      folds: Number(folds) || undefined,
    };
    return ["experiments", "results", (await post<Job>("/study", request)).id];
  };
  const unlabelled =
    "This corpus has no attribute to study. Give it a table with a column such as the year of study.";
  return (
    <Form
      submit="Run the study"
      action={() => goAfter(run)}
      missing={corpus ? !by && unlabelled : "Add a corpus first."}
    >
      <p class="soft">
        Can groups of authors, such as first and final years, be told apart by style? A result is about
        groups, never about a person.
      </p>
      {by && (
        <>
          <div class="fields">
            <Select
              label="Group authors by"
              choices={attributes.map(
                ({ name, values }): SelectOption => [name, `${name} (${counted(values, "value")})`],
              )}
              value={by}
              onChange={setWanted}
            />
            <Select label="Folds" choices={FOLDS} value={folds} onChange={setFolds} />
          </div>
          <Check
            label="Keep a model of the groups"
            hint="Insights can then say which group a file resembles."
            value={save}
            onChange={setSave}
          />
        </>
      )}
    </Form>
  );
}
