import { useState } from "preact/hooks";

/** State that outlives a reload, but not the tab. */
export function useSessionState<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState<Value>(
    () => JSON.parse(sessionStorage.getItem(key) ?? "null") ?? initial,
  );
  const keep = (next: Value): void => {
    setValue(next);
    try {
      sessionStorage.setItem(key, JSON.stringify(next));
    } catch {
      // Too large to keep. An older value must not come back in its place.
      sessionStorage.removeItem(key);
    }
  };
  return [value, keep];
}
