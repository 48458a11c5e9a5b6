import { useLayoutEffect, useState } from "preact/hooks";
import { ApiError } from "../api/client.ts";
import { onConnection } from "../api/connection.ts";

export interface Load<Value> {
  /** Missing until the first answer. It stays through a reload, but not when the keys change. */
  readonly value?: Value;
  readonly error?: Error;
  readonly reload: () => void;
}

const POLL_MS = 500;
const SLOW_POLL_MS = 3000;

/** Loads whenever `keys` change, and again and again while `isUnsettled` says so or the server is away. */
export function useLoad<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  keys: readonly (string | number | boolean | undefined)[],
  isUnsettled?: (value: Value) => boolean,
): Load<Value> {
  const key = JSON.stringify(keys);
  const [round, setRound] = useState(0);
  const [state, setState] = useState<{ key: string; value?: Value; error?: Error }>({ key });
  const reload = (): void => setRound((last) => last + 1);
  // A plain effect would wait for a frame before it asked.
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const reloadIn = (delay: number): void => void setTimeout(() => signal.aborted || reload(), delay);
    load(signal).then(
      (value) => {
        if (signal.aborted) return;
        setState({ key, value });
        if (isUnsettled?.(value)) reloadIn(POLL_MS);
      },
      (error: Error) => {
        if (signal.aborted) return;
        const status = error instanceof ApiError ? error.status : undefined;
        const passing = status === 0 || status === 429;
        setState((last) => (passing && last.key === key && last.value ? last : { key, error }));
        if (status === 429) reloadIn(SLOW_POLL_MS);
        if (status === 0)
          signal.addEventListener(
            "abort",
            onConnection((connection) => connection === "open" && reload()),
          );
      },
    );
    return () => controller.abort();
  }, [key, round]);
  return state.key === key ? { value: state.value, error: state.error, reload } : { reload };
}
