import { useEffect, useState } from "preact/hooks";
import { ApiError, post } from "../api/client.ts";
import { onConnection } from "../api/connection.ts";

export interface Live<Answer> {
  /** The latest, which stays in view while the next is on its way. */
  readonly answer?: Answer;
  readonly error?: Error;
  /** Whether that is the answer to the request as it now stands. */
  readonly isCurrent: boolean;
  readonly retry: () => void;
}

interface Outcome<Answer> {
  readonly key?: string;
  readonly answer?: Answer;
  readonly error?: Error;
}

const BUSY_RETRY_MS = 2000;

/** Asks once `request` has stood still for `pause` milliseconds. With no request there is no answer. */
export function useLive<Answer>(path: string, request: object | undefined, pause: number): Live<Answer> {
  const key = JSON.stringify(request);
  const [outcome, setOutcome] = useState<Outcome<Answer>>({});
  const [round, setRound] = useState(0);
  const retry = (): void => setRound((last) => last + 1);
  useEffect(() => {
    if (!request) return setOutcome({});
    const controller = new AbortController();
    const { signal } = controller;
    const fail = (error: Error): void => {
      if (signal.aborted) return;
      setOutcome({ key, error });
      const status = error instanceof ApiError ? error.status : undefined;
      if (status === 429) timer = setTimeout(retry, BUSY_RETRY_MS * (1 + Math.random()));
      if (status === 0)
        signal.addEventListener(
          "abort",
          onConnection((now) => now === "open" && retry()),
        );
    };
    let timer = setTimeout(() => {
      post<Answer>(path, request, signal).then(
        (answer) => signal.aborted || setOutcome({ key, answer }),
        fail,
      );
    }, pause);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [key, round]);
  return { ...(request && outcome), isCurrent: outcome.key === key, retry };
}
