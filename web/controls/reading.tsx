import type { VNode } from "preact";
import { otherLanguages } from "../../src/syntax/languages/other.ts";
import { unparsedLanguages } from "../../src/syntax/languages/unparsed.ts";
import { languages } from "../../src/syntax/languages.ts";
import { type Choice, Select } from "./fields.tsx";

const CHOICES: readonly Choice[] = [
  ["", "Recognise it"],
  ...languages.map(({ name }): Choice => [name, name]),
  ...[...unparsedLanguages, ...otherLanguages]
    .map(({ name }) => name)
    .filter((name) => name !== "text" && name !== "prose")
    .sort()
    .map((name): Choice => [name, name]),
  ["text", "Another language"],
];

export function LanguageField(props: { value?: string; onChange: (language?: string) => void }): VNode {
  return (
    <Select
      label="Language"
      hint="For code whose name and content do not tell."
      choices={CHOICES}
      value={props.value ?? ""}
      onChange={(language) => props.onChange(language || undefined)}
    />
  );
}

type DateOrder = "day-first" | "month-first";

export function DateOrderField(props: { value?: DateOrder; onChange: (order?: DateOrder) => void }): VNode {
  return (
    <Select
      label="Date order"
      hint="For dates such as 01/02/2026, where no other date settles it."
      choices={[
        ["", "Recognise it"],
        ["day-first", "Day first"],
        ["month-first", "Month first"],
      ]}
      value={props.value ?? ""}
      onChange={(order) => props.onChange((order || undefined) as DateOrder | undefined)}
    />
  );
}
