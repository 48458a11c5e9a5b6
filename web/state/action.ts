import { useState } from "preact/hooks";

export interface Action {
  readonly busy: boolean;
  /** Why the last run failed. */
  readonly error?: Error;
  readonly run: (work: () => Promise<unknown>) => Promise<void>;
}

/** Tracks an action that the user starts: whether it is under way, and why it failed. */
export function useAction(): Action {
  const [running, setRunning] = useState(0);
  const [error, setError] = useState<Error | undefined>(undefined);
  const run = async (work: () => Promise<unknown>): Promise<void> => {
    setError(undefined);
    setRunning((count) => count + 1);
    try {
      await work();
    } catch (failure) {
      setError(failure as Error);
    }
    setRunning((count) => count - 1);
  };
  return { busy: running > 0, error, run };
}
