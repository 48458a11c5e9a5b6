// Stands in for the package `piscina`, so that one operation's threads serve the next. Starting a thread, and
// compiling its code and grammars, costs more than most tests' own work. Spawned commands use the package itself.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const real: typeof import("piscina") = require("piscina");

/** Pools that nobody is using, by their options. They do not keep the process alive. */
const idle = new Map<string, InstanceType<typeof real.Piscina>>();

class BorrowedPool {
  private readonly key: string;
  private readonly pool: InstanceType<typeof real.Piscina>;
  private running = 0;
  private isDestroyed = false;

  constructor(options: object) {
    this.key = JSON.stringify(options);
    this.pool = idle.get(this.key)?.removeAllListeners("error") ?? new real.Piscina(options);
    idle.delete(this.key);
  }

  async run(task: unknown, options: object) {
    if (this.isDestroyed) throw new Error("The pool was destroyed.");
    this.running++;
    return this.pool.run(task, options).finally(() => this.running--);
  }

  on(event: "error", listener: () => void) {
    this.pool.on(event, listener);
  }

  async destroy() {
    if (this.isDestroyed) return;
    this.isDestroyed = true;
    // Tasks that are under way have to be stopped, and that ends their threads.
    if (this.running > 0 || idle.has(this.key)) await this.pool.destroy();
    else idle.set(this.key, this.pool);
  }
}

/** Called with `new`. Only the threads that run tasks are kept: the others belong to a server, or have limits. */
export function Piscina(options: { filename: string }) {
  return options.filename === require.resolve("#worker")
    ? new BorrowedPool(options)
    : new real.Piscina(options);
}
