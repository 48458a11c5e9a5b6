import type { VNode } from "preact";
import type { CorpusResource } from "../../src/server/contract/corpora.ts";
import { Select } from "../controls/fields.tsx";
import { Contents } from "./contents.tsx";
import { CorpusDrop } from "./corpus-drop.tsx";
import { choicesOf, isUsable } from "./library.ts";

interface CorpusPickerProps {
  readonly corpora: readonly CorpusResource[];
  readonly chosen?: CorpusResource;
  /** Also called for one that was just added. */
  readonly onChange: (id: string) => void;
}

export function CorpusPicker({ corpora, chosen, onChange }: CorpusPickerProps): VNode {
  return (
    <>
      {corpora.length > 0 && (
        <Select
          label="Corpus"
          choices={[...choicesOf(corpora), ["", "Add another…"]]}
          value={chosen?.id ?? ""}
          onChange={onChange}
        />
      )}
      {chosen && <Contents corpus={chosen} />}
      {!(chosen && isUsable(chosen)) && <CorpusDrop onAdded={({ id }) => onChange(id)} />}
    </>
  );
}
