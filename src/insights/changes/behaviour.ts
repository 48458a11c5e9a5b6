import { indicesByValue } from "../../core/lists.ts";
import type { Program, ProgramOutput, ProgramRunner, TaskInput } from "../../core/running.ts";
import { counted, grouped } from "../../core/wording.ts";
import { rearrangements } from "./rearranging.ts";
import type { Check } from "./schema.ts";

interface Sample {
  readonly input: TaskInput;
  readonly output: ProgramOutput;
}

const VARIES = "gives another output each time";

/** Why a run does not show what the program does, if it does not. */
function flawIn({ status, stdout }: ProgramOutput): string | undefined {
  if (status === "ok") return stdout.trim() === "" ? "prints nothing" : undefined;
  return { failed: "fails", "timed-out": "runs out of time", "out-of-memory": "runs out of memory" }[status];
}

/** A run that met a limit stopped at no particular point. */
function isFinished({ status }: ProgramOutput): boolean {
  return status === "ok" || status === "failed";
}

function isSame(a: ProgramOutput, b: ProgramOutput): boolean {
  return a.status === b.status && a.stdout === b.stdout;
}

function flawsInWords(flaws: readonly string[]): string {
  const each = [...indicesByValue(flaws)].map(
    ([flaw, { length }]) => `${flaw} on ${counted(length, "input")}`,
  );
  return `the original ${each.join(" and ")}`;
}

/** What a program does on its task's inputs, which other versions of it must match. */
export class Behaviour {
  private constructor(
    private readonly original: Program,
    private readonly runner: ProgramRunner,
    private readonly inputs: number,
    private readonly samples: readonly Sample[],
    /** Why the original did not run at all. */
    private readonly obstacle?: string,
  ) {}

  static async of(
    original: Program,
    inputs: readonly TaskInput[],
    runner: ProgramRunner,
  ): Promise<Behaviour> {
    const blocked = (why: string): Behaviour => new Behaviour(original, runner, inputs.length, [], why);
    const obstacle = await runner.obstacle(original.language);
    if (obstacle !== undefined) return blocked(obstacle);
    const outcome = await runner.run(
      original,
      inputs.map(({ stdin }) => stdin),
    );
    if (!outcome.compiled) return blocked(`the original does not compile on its own (${outcome.reason})`);
    const samples = inputs.map((input, at) => ({ input, output: outcome.runs[at]! }));
    return new Behaviour(original, runner, inputs.length, samples);
  }

  /** Why no version can pass the check, if none can. */
  get shortfall(): string | undefined {
    if (this.obstacle !== undefined) return this.obstacle;
    if (this.samples.length === 0) return "there are no inputs for its task";
    const flaws = this.samples.flatMap(({ output }) => flawIn(output) ?? []);
    return flaws.length === this.samples.length ? flawsInWords(flaws) : undefined;
  }

  /** Checks that `source` prints what the original does. With `orAnswer`, the input's given answer passes too. */
  async check(source: string, orAnswer: boolean = false): Promise<Check> {
    const verdict = (status: Check["status"], message: string, compared: number = 0): Check => ({
      status,
      inputs: this.inputs,
      compared,
      message,
    });
    if (this.obstacle !== undefined) return verdict("unchecked", this.obstacle);
    const finished = this.samples.filter(({ output }) => isFinished(output));
    const outcome = await this.runner.run(
      { source, language: this.original.language },
      finished.map(({ input }) => input.stdin),
    );
    if (!outcome.compiled) return verdict("failed", `it does not compile (${outcome.reason})`);
    const differing = new Map(
      finished.flatMap((sample, at) => {
        const output = outcome.runs[at]!;
        const isRight = orAnswer && output.status === "ok" && output.stdout === sample.input.stdout;
        return isRight || isSame(output, sample.output) ? [] : [[sample, output] as const];
      }),
    );
    for (const [sample, output] of differing) {
      if (!(await this.isRepeatable(sample))) continue;
      const how = output.status === "ok" ? "gives another output" : flawIn(output);
      return verdict("failed", `it ${how} on the input ${sample.input.name}`);
    }
    const flaws = this.samples.flatMap((sample) =>
      differing.has(sample) ? VARIES : (flawIn(sample.output) ?? []),
    );
    const compared = this.inputs - flaws.length;
    if (compared === 0) return verdict("compiled", this.shortfall ?? flawsInWords(flaws));
    const message =
      flaws.length === 0
        ? `the same output on ${counted(compared, "input")}`
        : `the same output on ${grouped(compared)} of ${counted(this.inputs, "input")}; ${flawsInWords(flaws)}`;
    return verdict("passed", message, compared);
  }

  /** As `check`, on rearrangements of the inputs. Any on which the original fails are left out, as they may be invalid. */
  async checkFurther(source: string): Promise<Check | undefined> {
    const { original, runner } = this;
    const inputs = rearrangements(
      this.samples.filter(({ output }) => !flawIn(output)).map(({ input }) => input),
    );
    if (inputs.length === 0) return undefined;
    const clean = (await Behaviour.of(original, inputs, runner)).samples.filter(
      ({ output }) => !flawIn(output),
    );
    return new Behaviour(original, runner, clean.length, clean).check(source);
  }

  /** This runs only after a difference. That saves most programs two runs, and lets time pass for one that reads the clock. */
  private async isRepeatable({ input, output }: Sample): Promise<boolean> {
    const again = await this.runner.run(this.original, [input.stdin, input.stdin]);
    return again.compiled && again.runs.every((each) => isSame(each, output));
  }
}
