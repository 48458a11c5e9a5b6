const listeners = new Set<() => void>();

function suspend(): void {
  for (const listener of listeners) listener();
  process.kill(process.pid, "SIGSTOP");
}

/** Calls `listener` before Ctrl-Z stops ductus, and with it the watch on the boxes. Returns how to stop listening. */
export function beforeSuspension(listener: () => void): () => void {
  if (listeners.size === 0) process.on("SIGTSTP", suspend);
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) process.off("SIGTSTP", suspend);
  };
}
