import type { VNode } from "preact";
import { otherLanguages } from "../../src/syntax/languages/other.ts";
import { languages, unparsedLanguages } from "../../src/syntax/languages.ts";
import { Select, type SelectOption } from "./fields.tsx";

const CHOICES: readonly SelectOption[] = [
  ["", "Recognise it"],
  ...languages.map(({ name }): SelectOption => [name, name]),
  ...[...unparsedLanguages, ...otherLanguages]
    .map(({ name }) => name)
    .filter((name) => name !== "text" && name !== "prose")
    .sort()
    .map((name): SelectOption => [name, name]),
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

const ENCODINGS: readonly SelectOption[] = [
  ["", "Unicode"],
  ["cp437", "United States (cp437)"],
  ["cp850", "Western Europe (cp850)"],
  ["cp852", "Central Europe (cp852)"],
  ["cp857", "Turkish (cp857)"],
  ["cp866", "Cyrillic (cp866)"],
  ["shift_jis", "Japanese (Shift-JIS)"],
  ["gbk", "Simplified Chinese (GBK)"],
  ["big5", "Traditional Chinese (Big5)"],
  ["euc-kr", "Korean (EUC-KR)"],
];

export function NameEncodingField(props: { value?: string; onChange: (encoding?: string) => void }): VNode {
  return (
    <Select
      label="Name encoding"
      hint="For file names in a zip that an older Windows made."
      choices={ENCODINGS}
      value={props.value ?? ""}
      onChange={(encoding) => props.onChange(encoding || undefined)}
    />
  );
}
