import type { Advance } from "../core/runtime.ts";
import { counted, percent } from "../core/wording.ts";

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const LINE_EVERY_MS = 10_000;
/** The time left is not estimated until this much time has passed. */
const SETTLING_MS = 1000;

function duration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 100) return `${seconds} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export interface Terminal {
  readonly isTTY?: boolean;
  readonly columns?: number;
  write(text: string): unknown;
}

/** A bar with the time left on a terminal; elsewhere, a plain line as each stage starts and now and then after. */
export class ProgressDisplay {
  private readonly terminal: Terminal;
  private readonly now: () => number;
  private drawn: boolean = false;

  constructor(terminal: Terminal, now: () => number = Date.now) {
    this.terminal = terminal;
    this.now = now;
  }

  stage(name: string, total: number): Advance {
    const started = this.now();
    const pause = this.terminal.isTTY ? REDRAW_MS : LINE_EVERY_MS;
    let shown = started;
    let done = 0;
    if (Number.isFinite(total)) this.show(name, 0, total, 0);
    return (amount) => {
      done += amount;
      if (this.now() - shown < pause) return;
      shown = this.now();
      this.show(name, done, total, shown - started);
    };
  }

  /** Erases the bar, so that other output can be written. */
  clear(): void {
    if (this.drawn) this.terminal.write("\r\x1b[K");
    this.drawn = false;
  }

  private show(name: string, done: number, total: number, elapsed: number): void {
    const share = Math.min(1, done / total) || 0;
    const left =
      elapsed >= SETTLING_MS && share > 0 ? `, ${duration((elapsed * (1 - share)) / share)} left` : "";
    const status = Number.isFinite(total) ? `${percent(share, 0)}${left}` : counted(done, "file");
    if (!this.terminal.isTTY) {
      this.terminal.write(done === 0 ? `${name}\n` : `${name}: ${status}\n`);
      return;
    }
    const bar = Number.isFinite(total)
      ? `${"█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░")} `
      : "";
    this.terminal.write(
      `\r${`${name.padEnd(11)} ${bar}${status}`.slice(0, (this.terminal.columns || 80) - 1)}\x1b[K`,
    );
    this.drawn = true;
  }
}
