import { useReducer } from "preact/hooks";

const values = new Map<string, unknown>();

/** State that outlives its page, but not a reload. It may hold names and code, so it is stored nowhere. */
export function useMemoryState<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  const remember = (value: Value): void => {
    values.set(key, value);
    refresh();
  };
  return [values.has(key) ? (values.get(key) as Value) : initial, remember];
}
