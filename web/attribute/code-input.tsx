import type { VNode } from "preact";
import { counted, someOf } from "../../src/core/wording.ts";
import type { Reading, Source } from "../../src/server/contract/common.ts";
import { findLanguage } from "../../src/syntax/languages.ts";
import type { SendFiles } from "../api/uploads.ts";
import { Drop } from "../controls/drop.tsx";
import { LanguageField } from "../controls/reading.tsx";
import { byItem, type PickedFile } from "../state/picked.ts";

/** Nothing is sent to the server before the question is asked. */
export interface Code {
  readonly text: string;
  readonly language?: string;
  /** If set, these are sent in place of the text. */
  readonly files?: readonly PickedFile[];
}

export function isGiven({ text, files }: Code): boolean {
  return Boolean(files ?? text.trim());
}

export async function sourceOf({ text, files }: Code, send: SendFiles): Promise<Source> {
  return files ? send(files) : { files: [{ name: "pasted-code", source: text }] };
}

export function nameOf({ files }: Code): string {
  return files
    ? someOf(
        byItem(files).map(([name]) => name),
        2,
      ).slice(0, 100)
    : "the pasted code";
}

/** Pasted code has no file name to tell its language by, and is most likely in that of the known work. */
export function readingOf({ files, language }: Code, known: readonly string[]): Reading {
  return files
    ? {}
    : { language: language ?? (known.length === 1 ? findLanguage(known[0]!)?.name : undefined) };
}

export function ChosenFiles({ files, drop }: { files: readonly PickedFile[]; drop: () => void }): VNode {
  return (
    <ul class="items">
      <li>
        <div class="what">
          <b>{someOf(byItem(files).map(([name]) => name))}</b>
          <small>{counted(files.length, "file")}</small>
        </div>
        <button type="button" class="quiet" onClick={drop}>
          Choose something else
        </button>
      </li>
    </ul>
  );
}

export function CodeInput({ value, onChange }: { value: Code; onChange: (code: Code) => void }): VNode {
  if (value.files)
    return <ChosenFiles files={value.files} drop={() => onChange({ ...value, files: undefined })} />;
  return (
    <>
      <div class="halves paste">
        <textarea
          aria-label="Code in question"
          placeholder="Paste code here"
          rows={8}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          wrap="off"
          value={value.text}
          onInput={(event) => onChange({ ...value, text: event.currentTarget.value })}
        />
        <div>
          <Drop
            label="Or drop files here"
            hint="Source files, a zip or a folder."
            onFiles={async (files) => onChange({ text: value.text, files })}
          />
        </div>
      </div>
      {value.text && (
        <div class="fields">
          <LanguageField value={value.language} onChange={(language) => onChange({ ...value, language })} />
        </div>
      )}
    </>
  );
}
