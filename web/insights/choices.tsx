import type { VNode } from "preact";
import { counted } from "../../src/core/wording.ts";
import { languages, languageTitle } from "../../src/syntax/languages.ts";
import { Select, type SelectOption } from "../controls/fields.tsx";
import { Problem } from "../controls/states.tsx";
import { Progress } from "../jobs/progress.tsx";
import { type ComparisonSettings, isJob } from "./comparing.ts";

interface ChoicesProps {
  readonly comparing: ComparisonSettings;
  readonly language: string;
  readonly detected?: string;
  readonly onLanguage: (language: string) => void;
}

function choicesOf(entries: readonly { id: string; name: string }[]): SelectOption[] {
  return entries.map(({ id, name }) => [id, name]);
}

export function Choices({ comparing, language, detected, onLanguage }: ChoicesProps): VNode {
  const { menu, picks, pick, basis, load } = comparing;
  const model = (key: "recommender" | "study", label: string, entries: typeof menu.studies): VNode | false =>
    entries.length > 0 && (
      <Select
        label={label}
        value={picks[key]}
        onChange={(id) => pick({ [key]: id })}
        choices={[["", "Not chosen"], ...choicesOf(entries)]}
      />
    );
  return (
    <>
      <div class="fields">
        <Select
          label="Language"
          value={language}
          onChange={onLanguage}
          choices={[
            ["", detected && !language ? `${languageTitle(detected)} (detected)` : "Detect"],
            ...languages.map(({ name, title }): SelectOption => [name, title]),
          ]}
        />
        <Select
          label="Compare with"
          value={picks.reference}
          onChange={(reference) => pick({ reference })}
          choices={choicesOf(menu.references)}
        />
        {basis && basis.tasks.length > 0 && (
          <Select
            label="Task"
            value={picks.task}
            onChange={(task) => pick({ task })}
            choices={[
              ["", "Not listed"],
              ...basis.tasks.map(
                ({ name, solutions }): SelectOption => [name, `${name} (${counted(solutions, "solution")})`],
              ),
            ]}
          />
        )}
        {model("recommender", "Recommender", menu.recommenders)}
        {model("study", "Group study", menu.studies)}
      </div>
      {load.value && isJob(load.value) && <Progress job={load.value} />}
      <Problem error={load.error} retry={load.reload} />
    </>
  );
}
