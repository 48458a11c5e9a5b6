import { posix } from "node:path";
import type { Document } from "../../../core/document.ts";
import { compareText } from "../../../core/lists.ts";
import type { TaskInput, TaskInputs } from "../../../core/running.ts";

const NUMBERED = /^(test|case|sample|example)?[-_ ]?\d+$/i;

/** Sorts by name, with "2" before "10", whatever the locale. */
export function inOrder(inputs: readonly TaskInput[]): TaskInput[] {
  return inputs
    .map((input) => ({
      input,
      key: input.name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, "0")),
    }))
    .sort((a, b) => compareText(a.key, b.key))
    .map(({ input }) => input);
}

function looseKey(task: string): string {
  return task.normalize("NFC").trim().toLowerCase();
}

export class InputsByTask implements TaskInputs {
  private readonly exact: ReadonlyMap<string, readonly TaskInput[]>;
  /** The inputs by a task's name in lower case and without outer folders. A name that two tasks share has none. */
  private readonly loose = new Map<string, readonly TaskInput[] | undefined>();

  private readonly ofAnyTask: readonly TaskInput[];

  constructor(inputs: ReadonlyMap<string, readonly TaskInput[]> = new Map()) {
    this.exact = inputs;
    const isOne =
      inputs.size === 1 || [...inputs].every(([task, each]) => NUMBERED.test(task) && each[0]?.name === task);
    this.ofAnyTask = isOne ? inOrder([...inputs.values()].flat()) : [];
    for (const [task, each] of inputs) {
      const parts = looseKey(task).split("/");
      for (const key of parts.map((_, index) => parts.slice(index).join("/")))
        this.loose.set(key, this.loose.has(key) ? undefined : each);
    }
  }

  get tasks(): string[] {
    return [...this.exact.keys()];
  }

  /**
   * With no task named, returns the inputs of the only task. Loose files such as "1.in" and "2.in" count as one task.
   */
  of(task: string | undefined): readonly TaskInput[] {
    if (task === undefined) return this.ofAnyTask;
    return this.exact.get(task.normalize("NFC")) ?? this.loose.get(looseKey(task)) ?? [];
  }

  /** A file with no task goes by its own name or else its folders', as in "ana/sum.py" or "ana/sum/main.py". */
  ofDocument({ task, id }: Document): readonly TaskInput[] {
    if (task !== undefined) return this.of(task);
    const { dir, name } = posix.parse(id);
    const parts = [...dir.split("/"), name];
    // The innermost first, each with its folder and then alone.
    const names = parts.flatMap((part, index) => [part, `${parts[index - 1]}/${part}`]).reverse();
    const named = names.map((each) => this.of(each));
    return named.find((inputs) => inputs.length > 0) ?? this.of(undefined);
  }
}
