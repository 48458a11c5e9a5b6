/** What the last request showed of the server. */
export type Connection = "open" | "gone" | "refused";

let current: Connection = "open";
const listeners = new Set<(connection: Connection) => void>();

export function noteConnection(connection: Connection): void {
  if (connection === current) return;
  current = connection;
  for (const listener of listeners) listener(connection);
}

/** Returns a function that removes the listener. */
export function onConnection(listener: (connection: Connection) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
