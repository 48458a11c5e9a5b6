import type { ComponentChildren, VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { useAction } from "../state/action.ts";
import { chosenFiles, droppedFiles, type PickedFile } from "../state/picked.ts";
import { Meter } from "./meter.tsx";
import { Problem } from "./states.tsx";

/** `show` takes the share of the bytes that has been sent. */
export type TakeFiles = (files: readonly PickedFile[], show: (share: number) => void) => Promise<unknown>;

interface DropProps {
  readonly label: string;
  readonly hint?: ComponentChildren;
  /** One file, and no folder. */
  readonly single?: boolean;
  readonly onFiles: TakeFiles;
}

/** Takes files and folders, dropped or chosen, and shows what becomes of them. */
export function Drop({ label, hint, single, onFiles }: DropProps): VNode {
  const id = useId();
  const [over, setOver] = useState(false);
  const [sent, setSent] = useState(0);
  const { busy, error, run } = useAction();
  const input = useRef<HTMLInputElement>(null);
  const take = (reading: PickedFile[] | Promise<PickedFile[]>): Promise<void> =>
    run(async () => {
      // Two batches sent at once would be mixed together.
      if (busy) throw new Error("Files are still being added. Give these again when that is done.");
      const files = await reading;
      if (files.length === 0)
        throw new Error("There is no file in that. Give a file, or a folder with files.");
      if (single && files.length > 1) throw new Error("Give just one file here.");
      setSent(0);
      await onFiles(files, setSent);
    });
  const choose = (folder: boolean): void => {
    input.current!.webkitdirectory = folder;
    input.current!.click();
  };
  return (
    <>
      <fieldset
        class={over ? "drop over" : "drop"}
        aria-labelledby={id}
        onDragOver={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          setOver(false);
          if (event.dataTransfer?.types.includes("Files")) take(droppedFiles(event.dataTransfer));
        }}
      >
        <strong id={id}>{label}</strong>
        {hint && <p>{hint}</p>}
        <div class="actions">
          <button type="button" onClick={() => choose(false)}>
            {single ? "Choose a file" : "Choose files"}
          </button>
          {!single && (
            <button type="button" class="quiet" onClick={() => choose(true)}>
              or a folder
            </button>
          )}
        </div>
        {busy && <Meter label="Adding files" share={sent} />}
        <input
          ref={input}
          type="file"
          hidden
          multiple={!single}
          onChange={({ currentTarget }) => {
            take(chosenFiles(currentTarget.files!));
            // Otherwise choosing the same file again would be no change.
            currentTarget.value = "";
          }}
        />
      </fieldset>
      <Problem error={error} />
    </>
  );
}
