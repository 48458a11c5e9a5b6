import type { ComponentChildren, VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { useAction } from "../state/action.ts";
import { Problem } from "./states.tsx";

interface ActionButtonProps {
  readonly action: () => Promise<unknown>;
  readonly class?: string;
  /** For a screen reader, where the same words stand on many buttons. */
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** A button that waits for its work, and says why it failed. */
export function ActionButton({ action, label, children, ...rest }: ActionButtonProps): VNode {
  const { busy, error, run } = useAction();
  // Not `disabled`, which would take the focus away.
  return (
    <>
      <button
        type="button"
        {...rest}
        aria-label={label}
        aria-disabled={busy}
        onClick={() => busy || run(action)}
      >
        {children}
      </button>
      <Problem error={error} />
    </>
  );
}

interface FormProps {
  readonly submit: string;
  readonly action: () => Promise<unknown>;
  /** Says what is missing, and blocks the form until then. */
  readonly missing?: string | false;
  readonly children?: ComponentChildren;
}

export function Form({ submit, action, missing, children }: FormProps): VNode {
  const { busy, error, run } = useAction();
  const id = useId();
  const blocked = busy || Boolean(missing);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!blocked) run(action);
      }}
    >
      {children}
      <div class="actions submit">
        <button type="submit" class="primary" aria-disabled={blocked} aria-describedby={id}>
          {submit}
        </button>
        <span id={id} class="soft">
          {missing}
        </span>
      </div>
      <Problem error={error} />
    </form>
  );
}

interface DeleteProps {
  readonly name: string;
  readonly verb?: string;
  readonly action: () => Promise<unknown>;
  /** Says what deleting it loses. */
  readonly children: string;
}

/** A button that asks for confirmation before it deletes. */
export function Delete({ name, verb = "Delete", action, children }: DeleteProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const confirmed = async (): Promise<void> => {
    await action();
    dialog.current?.close();
  };
  return (
    <>
      <button
        type="button"
        class="quiet danger"
        aria-label={`${verb} ${name}`}
        onClick={() => dialog.current!.showModal()}
      >
        {verb}
      </button>
      <dialog ref={dialog} aria-labelledby={id}>
        <h2 id={id}>{`${verb} ${name}?`}</h2>
        <p>{`${children} This cannot be undone.`}</p>
        <div class="actions">
          <button type="button" onClick={() => dialog.current!.close()}>
            Keep it
          </button>
          <ActionButton class="primary danger" action={confirmed}>
            {verb}
          </ActionButton>
        </div>
      </dialog>
    </>
  );
}
